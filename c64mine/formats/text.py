"""The one reader behind every text file: encodings, limits, and errors that name file and line."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from c64mine.errors import UserError

LARGEST_FILE = 16 * 1024 * 1024
LONGEST_LINE = 64 * 1024

_BYTE_ORDER_MARKS = (  # UTF-32 first: its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))  # stray marks, and DOS's end of file


class FileError(UserError):
    def __init__(self, source: str | Path, reason: str, line: int | None = None) -> None:
        super().__init__(f"{source}: {reason}" if line is None else f"{source}:{line}: {reason}")


@dataclass(frozen=True)
class Line:
    source: str
    number: int
    text: str

    def error(self, reason: str) -> FileError:
        return FileError(self.source, reason, self.number)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(path, f"cannot read it: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, "the file is over the limit of 16 MB")
    return data


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise FileError(path, f"cannot write it: {error.strerror}") from None


def read_lines(path: Path) -> list[Line]:
    """The lines that hold something, without the space round them. There is at least one."""
    return split_lines(_decode(read_bytes(path), path), str(path))


def split_lines(text: str, source: str) -> list[Line]:
    lines = []
    for number, raw in enumerate(re.split(r"\r*\n|\r", text.translate(_INVISIBLE)), start=1):
        if len(raw) > LONGEST_LINE // 4 and len(raw.encode()) > LONGEST_LINE:
            raise FileError(source, "the line is over the limit of 64 kB", number)
        if stripped := raw.strip():
            lines.append(Line(source, number, stripped))
    if not lines:
        raise FileError(source, "the file is empty")
    return lines


def _decode(data: bytes, path: Path) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise FileError(path, "this is not a text file; save it as UTF-8")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:  # every format begins in ASCII, so this is UTF-16 without its mark
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]
