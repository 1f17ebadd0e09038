"""Tries every choice of helmets and dogs, evens each with the clocks, and takes the best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from c64mine.play.adviser.course import course_of
from c64mine.play.adviser.forecast import Duel, Outlook
from c64mine.play.adviser.habits import Habits
from c64mine.play.adviser.profile import is_newcomer, profile_of
from c64mine.play.adviser.reasons import reason_for
from c64mine.rules.house import HouseRules
from c64mine.rules.minefield import HIGHEST_LIMIT, LOWEST_LIMIT, MOST_HELMETS, Player

STEP = 10
LONGEST = HIGHEST_LIMIT // STEP * STEP
AMPLE = 3  # standard deviations of time to spare, so that a clock all but never runs out
LOPSIDED = 0.8  # neither may be a surer winner on the clock, or ALL CLEAR is no contest

# Choices are priced in helmets.
DOG_PRICE = 2.5
WANTED_CLEAR, UNCLEARED_PRICE = 2 / 3, 30
NEAR_ENOUGH, UNEVEN_PRICE = 0.04, 25

LEAN, LEAN_GAMES = 0.04, 10  # the most that results tilt the aim, and how many count for half


@dataclass(frozen=True)
class Advice:
    players: tuple[Player, Player]
    reason: str


def advise(
    players: tuple[Player, Player],
    histories: tuple[Sequence[Habits], Sequence[Habits]],
    house: HouseRules,
) -> Advice:
    """Handicaps for one game. The first player moves first; histories run from newest to oldest."""
    aim = 0.5 + LEAN * (_success(histories[1]) - _success(histories[0]))
    choices = [_outlooks(players[place], histories[place], house, place) for place in (0, 1)]
    duels = (Duel(*pair) for pair in product(*choices))
    duel = min(filter(_looks_fair, duels), key=lambda duel: _price(duel, aim))
    limits = _limits(duel, aim)
    advised = (
        replace(players[0], limit=limits[0], helmets=duel.first.helmets, dog=duel.first.dog),
        replace(players[1], limit=limits[1], helmets=duel.second.helmets, dog=duel.second.dog),
    )
    newcomers = [p for p, games in zip(players, histories, strict=True) if is_newcomer(p, games)]
    return Advice(advised, reason_for(advised, duel, newcomers))


def _success(history: Sequence[Habits]) -> float:
    """The share of duels won. Whoever has been losing gets the benefit of the doubt."""
    results = [game.won for game in history if game.duel]
    return (sum(results) + LEAN_GAMES / 2) / (len(results) + LEAN_GAMES)


def _outlooks(
    player: Player, history: Sequence[Habits], house: HouseRules, place: int
) -> list[Outlook]:
    course = course_of(house, place)
    dogs = (False,) if player.computer else (False, True)
    profiles = {dog: profile_of(player, history, course, dog) for dog in dogs}
    return [
        Outlook.of(profile, course, helmets, dog)
        for dog, profile in profiles.items()
        for helmets in range(MOST_HELMETS + 1)
    ]


def _looks_fair(duel: Duel) -> bool:
    """No family would accept more helmets for the one who hits fewer mines."""
    first, second = duel.first, duel.second
    return (first.helmets - second.helmets) * (first.mines - second.mines) >= 0


def _price(duel: Duel, aim: float) -> float:
    limits = _limits(duel, aim)
    return (
        sum(side.helmets + DOG_PRICE * side.dog for side in (duel.first, duel.second))
        + UNCLEARED_PRICE * max(0, WANTED_CLEAR - duel.all_clear(limits))
        + UNEVEN_PRICE * max(0, abs(duel.first_wins(limits) - aim) - NEAR_ENOUGH)
    )


def _limits(duel: Duel, aim: float) -> tuple[int, int]:
    """The gap between the limits evens the duel, and their size hurries nobody."""
    on_the_clock = (aim - duel.knockout) / duel.unexploded
    gap = duel.lag.inv_cdf(min(max(on_the_clock, 1 - LOPSIDED), LOPSIDED))
    slowest = max(duel.first.seconds, duel.second.seconds)
    # If the slower one cannot finish in any limit, both clocks should run out at the same dig.
    gap = STEP * round(gap * min(1, LONGEST / slowest) / STEP)
    second = max(_ample(duel.first) - gap, _ample(duel.second))
    second = min(second, LONGEST, LONGEST - gap)
    return max(second + gap, LOWEST_LIMIT), max(second, LOWEST_LIMIT)


def _ample(side: Outlook) -> int:
    return STEP * ceil((side.time.mean + AMPLE * side.time.stdev) / STEP)
