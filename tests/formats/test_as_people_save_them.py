"""Every text format gives the same result however an editor has saved it."""

import pytest

from c64mine import assets, sounds
from c64mine.formats.glyphs import read_font, read_shapes
from c64mine.formats.record import read_record
from c64mine.formats.text import FileError, read_lines
from c64mine.formats.yard import read_position, read_yard

CHARSET = assets.folder("charset")
RECORD = """\
{"record": 1, "game": "sweeper", "yard": ["U.*.", "R...", "*..."]}
{"t": 5, "do": "dig", "x": 0, "y": 0, "wires": {"live": "BE", "bomb": "C"}}
{"t": 9, "do": "press", "button": "B"}
"""
FORMATS = {
    "yard": ("..*R\nU...\n*...\n", lambda path: read_yard(path, "sweeper")),
    "position": ("1F#\n#?R\n", lambda path: read_position(path, 2)),
    "record": (RECORD, read_record),
    "score": (
        (assets.folder("sounds") / "dig.txt").read_text("utf-8"),
        lambda path: sounds.render(str(path)).tobytes(),
    ),
    "glyphs": (
        "; mine\n[small flag]\n" + "##..#...\n" * 8,
        lambda path: read_shapes([CHARSET, path.parent]).tiles["small flag"],
    ),
}
WAYS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "other case": lambda text: text.swapcase().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "stray spaces": lambda text: (" " + text.replace("\n", " \u00a0\n\t")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tiles.txt"


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", FORMATS)
def test_the_result_is_that_of_the_clean_file(path, kind, way):
    text, read = FORMATS[kind]
    path.write_bytes(text.encode())
    clean = read(path)
    path.write_bytes(WAYS[way](text))

    assert read(path) == clean


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "tiles.txt: the file is empty"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"ok\n" + b"." * 65_537, "tiles.txt:2: the line is over the limit of 64 kB"),
        (b"\n" * (16 * 2**20 + 1), "over the limit of 16 MB"),
    ],
    ids=["empty", "binary", "line", "file"],
)
def test_what_cannot_be_text_is_refused_by_name(path, data, cause):
    path.write_bytes(data)

    with pytest.raises(FileError, match=cause):
        read_lines(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("..\n\n...", ":3: row 2 has 3 squares"),
        ("..\n.R", ":2: 'R' has no place in a MINEFIELD yard"),
        ("**", "no safe square"),
        ("." * 101, "100 x 100"),
        (".\n" * 101, ":101: .*100 x 100"),
        ("*.\n..\n..\n\n..\n.*\n..", ":5: a second yard"),
    ],
)
def test_a_bad_yard_names_its_line_and_cause(path, text, cause):
    path.write_text(text)

    with pytest.raises(FileError, match=cause):
        read_yard(path, "minefield")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("########", ":1: a drawing begins with its name"),
        ("[small flag]\n" + "########\n" * 7, ":1: .* has 7 rows, and needs 8"),
        ("[small flag]\n" + "###x####\n" * 8, ":2: a row of"),
        ("[flagg]\n", ":1: the game has nothing called"),
    ],
)
def test_a_bad_drawing_names_its_line_and_cause(path, text, cause):
    path.write_text(text)

    with pytest.raises(FileError, match=cause):
        read_shapes([CHARSET, path.parent])


@pytest.mark.parametrize("address", [b"", b"\x00\x38"])
@pytest.mark.parametrize("sets", [1, 2])
def test_a_font_loads_with_or_without_its_address(path, sets, address):
    font = bytes(range(256)) * 8 * sets
    path.write_bytes(address + font)

    assert read_font(path) == font


def test_a_font_of_another_size_is_refused(path):
    path.write_bytes(bytes(1000))

    with pytest.raises(FileError, match="this is 1000"):
        read_font(path)
