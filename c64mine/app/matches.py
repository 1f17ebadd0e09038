"""A match from its first card to its end: solo games, a run of duels, or a tournament."""

from c64mine.app.launch import Context
from c64mine.app.one_game import play_game, show_result
from c64mine.play.adviser import advise
from c64mine.play.history import history
from c64mine.play.match import Match
from c64mine.play.minefield import MinefieldSession
from c64mine.rules.tournament import Pairing
from c64mine.scenes.ask import Ask
from c64mine.scenes.card import Call, Card
from c64mine.scenes.champion import Champion
from c64mine.scenes.result import After
from c64mine.scenes.table import Table
from c64mine.widgets.drawing import Backdrop
from c64mine.widgets.scene import Flow


def play(context: Context, match: Match, resumed: MinefieldSession | None = None) -> Flow[None]:
    if len(match.players) == 1:
        yield from _solo(context, match, resumed)
    elif not match.round_robin:
        yield from _duels(context, match, resumed)
    else:
        yield from _tournament(context, match, resumed)


def _solo(context: Context, match: Match, session: MinefieldSession | None) -> Flow[None]:
    paused = session is not None
    while True:
        session = session or match.start_game(context.dealer, (match.players[0],), [0])
        if not (yield from play_game(context, match, session, paused=paused)):
            return
        after = yield from show_result(context, match, session)
        history(context.store, match.players[0].name)  # studied now, so that no card has to wait
        if after is After.LEAVE:
            return
        session, paused = session.take_back() if after is After.TAKE_BACK else None, False


def _duels(context: Context, match: Match, resumed: MinefieldSession | None) -> Flow[None]:
    while (yield from _next_duel(context, match, resumed)) is After.NEXT:
        resumed = None


def _tournament(context: Context, match: Match, resumed: MinefieldSession | None) -> Flow[None]:
    while True:
        table = Table(context.console, match)
        if resumed:
            after, resumed = (yield from _next_duel(context, match, resumed)), None
        elif not (yield from table):
            after = After.LEAVE
        elif match.next_pairing:
            after = yield from _next_duel(context, match)
        elif (play_off := (yield from _wants_play_off(context, match, table.draw))) is not False:
            match, after = match.play_off() if play_off else match, After.NEXT
        else:
            match.close(match.table.leaders)
            names = {entrant: match.players[entrant].name for entrant in match.table.leaders}
            yield from Champion(context.console, names)
            return
        if after is After.LEAVE and (yield from _leaves(context, match, table.draw)):
            return


def _next_duel(
    context: Context, match: Match, session: MinefieldSession | None = None
) -> Flow[After]:
    hurried, paused = False, session is not None
    while session is None:
        pairing = match.next_pairing
        if pairing is None:
            return After.NEXT
        card = _card(context, match, pairing)
        while (call := (yield from card)) is Call.ADVICE:
            match.toggle_advice(pairing)
        if call is None:
            return After.LEAVE
        if call in (Call.PLAY, Call.SKIP):
            session = match.start_game(context.dealer, card.players, pairing[:2])
            hurried = call is Call.SKIP
        elif call is Call.SWAP:
            match.swap_seats()
        elif call is Call.PUT_OFF:
            match.put_off(pairing)
            if match.next_pairing == pairing:
                context.console.answer("THIS IS THE ONLY GAME LEFT")
        else:
            yield from _withdraw(context, match, card.draw)
    if not (yield from play_game(context, match, session, paused=paused, hurried=hurried)):
        return After.LEAVE
    match.score(session)
    return (yield from show_result(context, match, session))


def _card(context: Context, match: Match, pairing: Pairing) -> Card:
    first, second = match.seated(pairing)
    histories = history(context.store, first.name), history(context.store, second.name)
    return Card(context.console, match, pairing, advise((first, second), histories, match.house))


def _withdraw(context: Context, match: Match, backdrop: Backdrop) -> Flow[None]:
    answers: dict[str, int | None] = {"- NOBODY -": None}
    answers |= {match.players[entrant].name: entrant for entrant in match.table.entrants}
    lines = ["THEIR GAMES WILL NOT COUNT."]
    entrant = yield from Ask(context.console, backdrop, "WHO WITHDRAWS?", lines, answers)
    if entrant is not None:
        match.withdraw(entrant)


def _wants_play_off(context: Context, match: Match, backdrop: Backdrop) -> Flow[bool | None]:
    """None if the players have not made up their minds."""
    if len(match.table.leaders) == 1:
        return False
    lines = [f"{len(match.table.leaders)} PLAYERS HAVE THE MOST WINS."]
    answers = {"PLAY IT OFF": True, "SHARE THE TITLE": False}
    return (yield from Ask(context.console, backdrop, "A TIE!", lines, answers))


def _leaves(context: Context, match: Match, backdrop: Backdrop) -> Flow[bool]:
    answers = {"STAY": None, "LEAVE, AND RESUME IT LATER": False, "GIVE IT UP": True}
    give_up = yield from Ask(context.console, backdrop, "LEAVE THE TOURNAMENT?", [], answers)
    if give_up:
        match.close()
    return give_up is not None
