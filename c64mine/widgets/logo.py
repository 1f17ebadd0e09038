"""The large PETSCII logos, and the strip of yard that goes under them."""

from c64mine.c64.palette import Colour
from c64mine.c64.screen import Screen
from c64mine.widgets.field import LEGEND

_LETTERS = {
    "M": ("█◣ ◢█", "██▄██", "█◥█◤█", "█ ▀ █", "█   █"),
    "I": ("█", "█", "█", "█", "█"),
    "N": ("█◣ █", "██◣█", "█◥██", "█ ◥█", "█  █"),
    "E": ("◢██", "█  ", "██◤", "█  ", "◥██"),
    "F": ("◢██", "█  ", "██◤", "█  ", "█  "),
    "L": ("█  ", "█  ", "█  ", "█  ", "◥██"),
    "D": ("███◣", "█ ◥█", "█  █", "█ ◢█", "███◤"),
    "C": ("◢███", "█◤  ", "█   ", "█◣  ", "◥███"),
    "6": ("◢███", "█   ", "███◣", "█  █", "◥██◤"),
    "4": ("█  █", "█  █", "◥███", "   █", "   █"),
}
FIRE = (Colour.WHITE, Colour.YELLOW, Colour.LIGHT_RED, Colour.ORANGE, Colour.RED)
ICE = (Colour.WHITE, Colour.LIGHT_GREEN, Colour.CYAN, Colour.LIGHT_BLUE, Colour.PURPLE)

_STRIP = ("F21100001F21000001F#", "####000######000####")


def logo(screen: Screen, row: int, word: str, inks: tuple[Colour, ...]) -> None:
    for line, ink in enumerate(inks):
        screen.centre(row + line, " ".join(_LETTERS[letter][line] for letter in word), ink)


def yard_strip(screen: Screen, row: int) -> None:
    """Four rows high."""
    screen.tile_map(0, row, _STRIP, LEGEND[2])
