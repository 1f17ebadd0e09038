"""The adviser's reason, in one line that fits the screen."""

from collections.abc import Sequence

from c64mine.play.adviser.forecast import Duel
from c64mine.rules.minefield import LONGEST_NAME, Player

SLOWER = 1.1  # a smaller difference in pace is not worth a word
RASHER = 1.3


def reason_for(advised: tuple[Player, Player], duel: Duel, newcomers: Sequence[Player]) -> str:
    """The one thing that most needs explaining."""
    if len(newcomers) == len(advised):
        return "NO GAMES YET: GOING BY YOUR SETTINGS"
    if newcomers:
        return f"{_name(newcomers[0])} IS NEW: GOING BY SETTINGS"

    sides = list(zip(advised, (duel.first, duel.second), strict=True))
    (quick, quicks), (slow, slows) = sorted(sides, key=lambda side: side[1].seconds)
    (careful, carefuls), (rash, rashs) = sorted(sides, key=lambda side: side[1].mines)
    if slows.seconds > slow.limit:
        return f"{_name(slow)} MAY RUN OUT OF TIME"
    if quick.dog and slow.dog:
        return "THE DOG SHOWS YOU BOTH SAFE SQUARES"
    if quick.dog or slow.dog:
        return f"THE DOG SHOWS {_name(slow if slow.dog else quick)} SAFE SQUARES"

    is_slower = slow.limit > quick.limit and slows.seconds > SLOWER * quicks.seconds
    is_rasher = rashs.mines > RASHER * carefuls.mines and (
        rash.helmets > careful.helmets or rash.limit > careful.limit
    )
    if is_slower and is_rasher and rash is slow:
        return f"{_name(slow)} IS SLOWER AND RISKS MORE"
    if is_slower:
        return f"{_name(slow)} NEEDS TIME: {slows.seconds / slows.digs:.1f} SEC A DIG"
    if is_rasher:
        return f"{_name(rash)} TAKES MORE RISKS"
    return "YOU ARE WELL MATCHED"


def _name(player: Player) -> str:
    return player.name.upper()[:LONGEST_NAME]
