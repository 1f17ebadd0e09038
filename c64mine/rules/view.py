"""What a player sees of a yard, and so all that the solver is ever handed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from c64mine.rules.grid import Grid, Square

CLOSED = "#"
FLAG = "F"
QUESTION = "?"
ROCK = "R"
UXB = "U"
BLOWN = "*"
BLANK = "0"
NUMBERS = "012345678"
UNOPENED = CLOSED + FLAG + QUESTION


@dataclass(frozen=True)
class View:
    """A character a square, and the number of mines in all: flagged, blown or neither."""

    rows: tuple[str, ...]
    mines: int

    @classmethod
    def of(cls, grid: Grid, mines: int, shown: Mapping[Square, str]) -> "View":
        """Every square that is not in `shown` is closed."""
        rows = [[CLOSED] * grid.width for _ in range(grid.height)]
        for (x, y), face in shown.items():
            rows[y][x] = face
        return cls(tuple(map("".join, rows)), mines)

    @cached_property
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    def __getitem__(self, square: Square) -> str:
        return self.rows[square[1]][square[0]]

    def showing(self, faces: str) -> list[Square]:
        """The squares that show one of `faces`, in reading order."""
        return [
            (x, y) for y, row in enumerate(self.rows) for x, face in enumerate(row) if face in faces
        ]
