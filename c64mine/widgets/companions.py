"""The sprites of a handicap: the dog, and a helmet flying off."""

from c64mine.c64.palette import Colour
from c64mine.c64.screen import CELL, COLUMNS, Screen
from c64mine.rules.grid import Square
from c64mine.widgets.console import Console
from c64mine.widgets.field import Field


def draw_dog(screen: Screen, field: Field, square: Square | None, side: str) -> None:
    """It sits on the square that it vouches for; with none, it lies down outside the yard."""
    if square is None:
        name, x, y = "sad dog", 12 if side == "left" else (COLUMNS - 4) * CELL + 4, 21 * CELL
    else:
        name, (x, y) = "dog", field.dots(square)
    screen.sprite(name, x, y, Colour.WHITE)
    screen.sprite(f"{name} shadow", x, y, Colour.BLACK)


class HelmetFlight:
    FRAME_MS = 40
    _LENGTH_MS = 900

    def __init__(self, console: Console, at: tuple[int, int], ink: Colour) -> None:
        self._start, self._at, self._ink = console.now, at, ink
        self._still = console.options.reduced_motion

    def landed(self, now: int) -> bool:
        return now - self._start >= self._LENGTH_MS

    def draw(self, screen: Screen, now: int) -> None:
        flown = 0 if self._still else (now - self._start) / self._LENGTH_MS
        x, y = self._at
        height = 14 + int(120 * flown * (1 - flown))
        screen.sprite("helmet", x - 24, y - 21 - height, self._ink, doubled=True)
