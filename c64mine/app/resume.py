"""Picking up the game, and the tournament, that a crash or a closed window cut short."""

from typing import NamedTuple

from c64mine.app.launch import Context
from c64mine.errors import UserError
from c64mine.rules.minefield import Minefield
from c64mine.rules.record import Record
from c64mine.scenes.ask import Ask
from c64mine.widgets.drawing import bare_page
from c64mine.widgets.scene import Flow


class Unfinished(NamedTuple):
    game: int | None
    match: int | None


def find(context: Context) -> Unfinished | None:
    if game := context.store.games.unfinished():
        return Unfinished(*game)
    match = context.store.matches.unfinished()
    return None if match is None else Unfinished(None, match)


def offer(context: Context) -> Flow[bool]:
    """Whether to resume now."""
    found = find(context)
    if found is None:
        return False
    what = "A GAME" if found.game else "A TOURNAMENT"
    answers = {"RESUME": True, "LATER": None, "GIVE IT UP": False}
    answer = yield from Ask(
        context.console, bare_page("WELCOME BACK"), "RESUME?", [f"{what} WAS CUT SHORT."], answers
    )
    if answer is False:
        _give_up(context, found)
    return bool(answer)


def run(context: Context) -> Flow[None]:
    from c64mine.app import minefield, sweeper
    from c64mine.play.match import Match
    from c64mine.play.minefield import MinefieldSession
    from c64mine.play.session import Journal
    from c64mine.play.sweeper import SweeperSession

    found, store = find(context), context.store
    if found is None or not store.matches.claim(found.match, found.game):
        context.console.answer("ANOTHER WINDOW HAS TAKEN THAT GAME")
        return
    try:
        record = None if found.game is None else store.games.load(found.game)
        match = None if found.match is None else Match.load(store, found.match)
    except (UserError, ValueError, KeyError, TypeError):
        record = match = None
    journal = Journal(store.games, found.match, found.game)
    if record and not isinstance(record.start, Minefield):
        record = Record(record.start, record.moves, record.about)
        yield from sweeper.run(context, SweeperSession(record, journal))
    elif match:
        session = None
        if record and isinstance(record.start, Minefield):
            session = MinefieldSession(Record(record.start, record.moves, record.about), journal)
        yield from minefield.run(context, match, session)
    else:
        context.console.answer("THAT GAME IS DAMAGED: CANNOT RESUME")
        _give_up(context, found)


def _give_up(context: Context, found: Unfinished) -> None:
    if found.game is not None:
        context.store.games.give_up(found.game)
    if found.match is not None:
        context.store.matches.close(found.match)
