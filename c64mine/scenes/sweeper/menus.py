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


class HelpOn(NamedTuple):
    command: Command


LEVEL_OF = {
    Command.BEGINNER: "beginner",
    Command.INTERMEDIATE: "intermediate",
    Command.EXPERT: "expert",
    Command.CUSTOM: "custom",
}
OPTION_OF = {
    Command.MARKS: "marks",
    Command.ROCKS: "rocks",
    Command.UXB: "uxb",
    Command.GOPHER: "gopher",
    Command.FAIR: "fair",
}


def _menu(*commands: Command) -> dict[Command, str]:
    return {command: command.value for command in commands}


MENUS = {
    "GAME": _menu(Command.NEW, *LEVEL_OF, Command.BEST_TIMES, Command.CLEAR_TIMES, Command.LEAVE),
    "OPTIONS": _menu(Command.PEEK, *OPTION_OF),
    "HELP": _menu(Command.HOW_TO_PLAY, Command.CONTROLS, Command.ALL_TOPICS, Command.HINT),
}
