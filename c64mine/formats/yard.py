"""Yard files and position files: a character a square, a line a row."""

from collections.abc import Sequence
from pathlib import Path

from c64mine.formats.text import FileError, Line, read_lines
from c64mine.rules import view
from c64mine.rules.grid import Grid, Square
from c64mine.rules.view import View
from c64mine.rules.yard import Yard

LARGEST_GRID = Grid(100, 100)

SAFE, MINE, ROCK, UXB = ".", "*", "R", "U"
SYMBOLS = {"minefield": SAFE + MINE, "sweeper": SAFE + MINE + ROCK + UXB}
_FACES = view.UNOPENED + view.NUMBERS + view.ROCK + view.UXB + view.BLOWN


def read_yard(path: Path, game: str) -> Yard:
    lines = read_lines(path)
    yard = parse_yard(lines, game)
    _refuse_several_yards(lines)
    return yard


def parse_yard(lines: Sequence[Line], game: str) -> Yard:
    rows = _rows(lines, SYMBOLS[game], "a MINEFIELD yard" if game == "minefield" else "a yard")
    found: dict[str, list[Square]] = {symbol: [] for symbol in SYMBOLS["sweeper"]}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            found[symbol].append((x, y))
    if len(found[UXB]) > 1:
        raise lines[found[UXB][1][1]].error("a second UXB: a yard has one at most")
    if not found[SAFE] and not found[ROCK]:
        raise lines[0].error("the yard has no safe square to dig")
    grid = Grid(len(rows[0]), len(rows))
    return Yard(grid, frozenset(found[MINE]), frozenset(found[ROCK]), next(iter(found[UXB]), None))


def yard_rows(yard: Yard) -> list[str]:
    symbols = dict.fromkeys(yard.mines, MINE) | dict.fromkeys(yard.rocks, ROCK)
    if yard.uxb is not None:
        symbols[yard.uxb] = UXB
    return [
        "".join([symbols.get((x, y), SAFE) for x in range(yard.grid.width)])
        for y in range(yard.grid.height)
    ]


def read_position(path: Path, mines: int) -> View:
    return View(_rows(read_lines(path), _FACES, "a position"), mines)


def check_fit(grid: Grid, largest: Grid, game: str, source: Path) -> None:
    if grid.width > largest.width or grid.height > largest.height:
        raise FileError(
            source,
            f"the yard is {grid.width} x {grid.height};"
            f" {game.upper()} shows up to {largest.width} x {largest.height}",
        )


def _rows(lines: Sequence[Line], symbols: str, kind: str) -> tuple[str, ...]:
    rows: list[str] = []
    for line in lines:
        # A word processor turns three dots into one character.
        row = "".join(line.text.replace("…", "...").upper().split())
        if len(row) > LARGEST_GRID.width or len(rows) == LARGEST_GRID.height:
            raise line.error("the grid is over the limit of 100 x 100")
        if stray := row.lstrip(symbols):
            raise line.error(f"{stray[0]!r} has no place in {kind}; use {' '.join(symbols)}")
        if not row:
            raise line.error("a row is empty")
        if rows and len(row) != len(rows[0]):
            raise line.error(
                f"row {len(rows) + 1} has {len(row)} squares; row 1 has {len(rows[0])}"
            )
        rows.append(row)
    return tuple(rows)


def _refuse_several_yards(lines: Sequence[Line]) -> None:
    """`c64mine yard --count` prints blocks that are alike; other blank lines mean nothing."""
    blocks = [[lines[0]]]
    for line in lines[1:]:
        if line.number > blocks[-1][-1].number + 1:
            blocks.append([])
        blocks[-1].append(line)
    shapes = {(len(block), sum(line.text.count(MINE) for line in block)) for block in blocks}
    if len(blocks) > 1 and len(shapes) == 1 and len(blocks[0]) > 2:
        raise blocks[1][0].error(
            "a second yard seems to begin after the blank line; keep one, or remove the blank line"
        )
