"""The pause, in either game."""

from enum import Enum

from c64mine.app.launch import Context
from c64mine.scenes.ask import Ask
from c64mine.widgets.drawing import Backdrop
from c64mine.widgets.scene import Flow


class Choice(Enum):
    CARRY_ON = "CARRY ON"
    HINT = "TAKE A HINT"
    LEAVE = "LEAVE THIS GAME"


def pause(context: Context, backdrop: Backdrop, reason: str, may_hint: bool) -> Flow[Choice]:
    answers = {choice.value: choice for choice in Choice if may_hint or choice is not Choice.HINT}
    lines = [reason] if reason else []
    return (yield from Ask(context.console, backdrop, "PAUSED", lines, answers)) or Choice.CARRY_ON
