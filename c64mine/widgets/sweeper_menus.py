"""What can be asked for in SWEEPER, and the menus that hold it."""

from enum import Enum
from typing import NamedTuple


class Command(Enum):
    NEW = "NEW"
    BEGINNER = "BEGINNER"
    INTERMEDIATE = "INTERMEDIATE"
    EXPERT = "EXPERT"
    CUSTOM = "CUSTOM"
    BEST_TIMES = "BEST TIMES"
    CLEAR_TIMES = "CLEAR TIMES"
    LEAVE = "DISK MENU"

    PEEK = "PEEK"
    MARKS = "MARKS"
    ROCKS = "ROCKS"
    UXB = "UXBOMB"
    GOPHER = "GOPHER"
    FAIR = "FAIR"

    HOW_TO_PLAY = "HOW TO PLAY"
    CONTROLS = "CONTROLS"
    ALL_TOPICS = "THE MENUS"
    HINT = "HINT"

    # Not on any menu:
    PAUSE = "PAUSE"
    DEFUSE = "DEFUSE"
    ENDED = "ENDED"
    WHY = "WHY"
    TAKE_BACK = "TAKE BACK"


class HelpOn(NamedTuple):
    command: Command


def _menu(first: Command, last: Command) -> dict[Command, str]:
    commands = list(Command)
    return {c: c.value for c in commands[commands.index(first) : commands.index(last) + 1]}


MENUS = {
    "GAME": _menu(Command.NEW, Command.LEAVE),
    "OPTIONS": _menu(Command.PEEK, Command.FAIR),
    "HELP": _menu(Command.HOW_TO_PLAY, Command.HINT),
}
