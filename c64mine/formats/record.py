"""Game records: JSON Lines, a header and then one move a line. Nothing is misplayed in silence."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from c64mine.formats.fields import Fields
from c64mine.formats.moves import move_line, parse_move
from c64mine.formats.text import Line, read_lines
from c64mine.formats.yard import parse_yard, yard_rows
from c64mine.rules.minefield import MOST_HELMETS, Minefield, Player
from c64mine.rules.moves import IllegalMove, TimedMove
from c64mine.rules.record import AnyRecord, Game, Record
from c64mine.rules.sweeper import Sweeper

VERSION = 1
_LONGEST_LIMIT = 9999
_LATEST_TIME = 10**12


def read_record(path: Path) -> AnyRecord:
    return parse_record(read_lines(path))


def parse_record(lines: Sequence[Line]) -> AnyRecord:
    header = Fields.parse(lines[0])
    start = _parse_start(header)
    about = header.maybe("about", dict) or {}
    header.finish()
    return Record(start, _parse_moves(start, lines[1:]), about)


def record_text(record: AnyRecord) -> str:
    lines = [header_line(record.start, record.about), *map(move_line, record.moves)]
    return "\n".join(lines) + "\n"


def game_name(game: Minefield | Sweeper) -> str:
    return "minefield" if isinstance(game, Minefield) else "sweeper"


def header_line(start: Minefield | Sweeper, about: Mapping[str, Any]) -> str:
    header = {"record": VERSION, "game": game_name(start), "yard": yard_rows(start.yard)}
    if isinstance(start, Minefield):
        players = [{k: v for k, v in asdict(player).items() if v} for player in start.players]
        optional = {"players": players, "sweep": start.sweep, "open": sorted(start.dug)}
    else:
        header |= {} if start.marks else {"marks": False}
        optional = {"open": sorted(start.opened)}
    optional["about"] = dict(about)
    return json.dumps(header | {key: value for key, value in optional.items() if value})


def position_summary(game: Minefield | Sweeper) -> dict[str, object]:
    """What `c64mine replay --json` prints."""
    summary: dict[str, object] = {"state": game.state}
    if isinstance(game, Minefield):
        names = [player.name for player in game.players]
        summary["winner"] = None if game.winner is None else names[game.winner]
        summary["turn"] = None if game.state.over else names[game.turn]
        summary["time_left_ms"] = dict(zip(names, game.time_left, strict=True))
    return summary | {"mines_left": game.mines_left, "view": game.view.rows}


def _parse_start(header: Fields) -> Any:
    """A Minefield or a Sweeper."""
    line = header.line
    version = header.need("record", int)
    if version != VERSION:
        hint = "a newer c64mine is needed" if version > VERSION else "there is no such version"
        raise line.error(f"the record is version {version}, not {VERSION}: {hint}")
    game = header.word("game")
    if game not in ("minefield", "sweeper"):
        raise line.error(f'unknown game {json.dumps(game[:40])}; use "minefield" or "sweeper"')
    rows = header.need("yard", list)
    if not rows or not all(isinstance(row, str) for row in rows):
        raise line.error('"yard" must be a list of rows, each in quotes')
    yard = parse_yard([replace(line, text=row) for row in rows], game)
    opened = frozenset(header.square(at, yard.grid) for at in header.maybe("open", list) or ())
    if opened & yard.mines or yard.uxb in opened:
        raise line.error('"open" names a mine or the UXB')
    listed = header.maybe("players", list) or ()
    players = tuple(_parse_player(Fields(line, entry), game) for entry in listed)
    sweep, marks = header.maybe("sweep", bool), header.maybe("marks", bool)
    if game == "sweeper":
        if sweep is False:
            raise line.error('SWEEPER always sweeps: "sweep" cannot be false')
        return Sweeper(yard, marks is not False, opened)
    if marks:
        raise line.error('MINEFIELD has no question marks: "marks" cannot be true')
    if len(players) not in (1, 2):
        raise line.error('"players" must list one player or two')
    if len({player.name for player in players}) < len(players):
        raise line.error("both players have the same name")
    return Minefield.begin(yard, players, bool(sweep), opened)


def _parse_player(fields: Fields, game: str) -> Player:
    player = Player(
        name=fields.need("name", str).strip(),
        limit=fields.number("limit", 1, _LONGEST_LIMIT, None if game == "minefield" else 1),
        helmets=fields.number("helmets", 0, MOST_HELMETS, default=0),
        dog=bool(fields.maybe("dog", bool)),
        computer=fields.maybe("computer", str),
        seat=fields.maybe("seat", str),
    )
    fields.finish()
    if not player.name:
        raise fields.line.error("a player's name is empty")
    return player


def _parse_moves(game: Game, lines: Sequence[Line]) -> tuple[TimedMove, ...]:
    moves: list[TimedMove] = []
    for line in lines:
        fields = Fields.parse(line)
        time = fields.number("t", 0, _LATEST_TIME)
        if moves and time < moves[-1][0]:
            raise line.error(f'"t" falls from {moves[-1][0]} to {time}')
        move = parse_move(fields, game_name(game), game.yard.grid)
        fields.finish()
        try:
            game = game.play(time, move)
        except IllegalMove as error:
            raise line.error(str(error)) from None
        moves.append((time, move))
    return tuple(moves)
