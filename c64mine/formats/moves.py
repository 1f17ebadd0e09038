"""One move of a game record, to and from its line."""

import json
from dataclasses import asdict

from c64mine.formats.fields import Fields
from c64mine.rules.grid import Grid, Square
from c64mine.rules.moves import (
    Dig,
    Flag,
    Gopher,
    Hint,
    Move,
    Peek,
    PressButton,
    SwitchMarks,
    TimedMove,
    Wait,
    Wires,
)
from c64mine.rules.sweeper import BUTTONS

_NAMES: dict[type[Move], str] = {
    Dig: "dig",
    Flag: "flag",
    Wait: "wait",
    Hint: "hint",
    Peek: "peek",
    Gopher: "gopher",
    PressButton: "press",
    SwitchMarks: "marks",
}


def move_line(timed: TimedMove) -> str:
    time, move = timed
    line: dict[str, object] = {"t": time, "do": _NAMES[type(move)]}
    for key, value in asdict(move).items():
        if key == "at":
            line["x"], line["y"] = value
        elif value is not None:
            line[key] = value
    return json.dumps(line)


def parse_move(fields: Fields, game: str, grid: Grid) -> Move:
    def at() -> Square:
        return fields.square([fields.need("x", int), fields.need("y", int)], grid)

    def to() -> Square | None:
        square = fields.maybe("to", list)
        return None if square is None else fields.square(square, grid)

    match fields.word("do"), game:
        case "dig", _:
            return Dig(at(), to(), _wires(fields) if game == "sweeper" else None)
        case "flag", _:
            return Flag(at())
        case "wait", _:
            return Wait()
        case "hint", _:
            return Hint()
        case "peek", "sweeper":
            return Peek(at(), bool(fields.maybe("boom", bool)))
        case "gopher", "sweeper":
            return Gopher(at(), to())
        case "press", "sweeper":
            return PressButton(_buttons(fields, "button", 1))
        case "marks", "sweeper":
            return SwitchMarks(fields.need("on", bool))
        case name, _:
            raise fields.line.error(f"unknown move {json.dumps(name[:40])} in {game.upper()}")
    raise AssertionError("the last case takes every move")


def _wires(dig: Fields) -> Wires | None:
    value = dig.maybe("wires", dict)
    if value is None:
        return None
    fields = Fields(dig.line, value)
    wires = Wires(_buttons(fields, "live", 2), _buttons(fields, "bomb", 1))
    fields.finish()
    if wires.bomb in wires.live:
        raise dig.line.error(f"button {wires.bomb} cannot be both live and the bomb")
    return wires


def _buttons(fields: Fields, key: str, count: int) -> str:
    letters = fields.word(key).upper()
    if not len(letters) == len(set(letters) & set(BUTTONS)) == count:
        raise fields.line.error(f'"{key}" must name {count} of the buttons A to F')
    return letters
