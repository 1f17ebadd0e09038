"""Sums up a player's games as a pace and a risk for each kind of turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from c64mine.play.adviser.course import Course
from c64mine.play.adviser.habits import Habits, Turn
from c64mine.rules.minefield import Player
from c64mine.solver.computer import PACE_MS, SLIPS, Strength

FEWEST_DIGS = 10  # with fewer on record, a player is a newcomer
MEMORY = 0.95  # what a game counts for against the one after it: children learn
OTHER_COMPANY = 0.2  # what a game without the dog says about one with it, and the other way round

# What is assumed of anybody, and how much evidence it takes to count as much.
EFFORT = {Turn.PLAIN: 1.0, Turn.NUMBER: 1.3, Turn.PUZZLE: 2.0, Turn.GUESS: 1.5}
EFFORT_TURNS = 3
FORM, FORM_GAMES = 0.11, 3  # how far pace strays from game to game, as a share of it
FORM_DIGS = 25  # a game this short strays as much again, by the luck of single digs
SLIPS_BY_HELMETS, SLIP_TURNS = (0.015, 0.015, 0.035, 0.05), 40
INSIGHT_TURNS = 10
GUESSWORK = 0.4  # whoever runs more risk than this on a kind of turn cannot work it out
RESERVE = 90  # seconds of a limit that a player does not expect to need

COMPUTER_FORM = 0.03


@dataclass(frozen=True)
class Profile:
    pace: Mapping[Turn, float]  # seconds a dig
    risk: Mapping[Turn, float]  # blind digs a dig
    form: float = FORM

    def scatter(self, digs: float) -> float:
        """How far the time for that many digs strays, as a share of it."""
        return self.form / sqrt(_telling(digs))


def is_newcomer(player: Player, history: Sequence[Habits]) -> bool:
    return not player.computer and sum(game.digs for game in history) < FEWEST_DIGS


def profile_of(player: Player, history: Sequence[Habits], course: Course, dog: bool) -> Profile:
    """How `player` is likely to play the next game, with or without the dog."""
    if player.computer:
        return _computer(Strength(player.computer))
    games = _weighed(history, dog)
    risk = _risk(player, games)
    if is_newcomer(player, history):
        seconds = max(player.limit - RESERVE, player.limit / 2)
        return Profile(dict.fromkeys(Turn, seconds / course.digs), risk)
    pace = _pooled_pace(games)
    tempo, form = _tempo_and_form(games, pace)
    return Profile({turn: tempo * pace[turn] for turn in Turn}, risk, form)


_Weighed = Sequence[tuple[Habits, float]]


def _weighed(history: Sequence[Habits], dog: bool) -> _Weighed:
    played = [game for game in history if game.digs]
    unlike = OTHER_COMPANY if any(game.dog == dog for game in played) else 1
    return [
        (game, MEMORY**age * (1 if game.dog == dog else unlike)) for age, game in enumerate(played)
    ]


def _total(games: _Weighed, turn: Turn) -> tuple[float, float, float]:
    """Turns, seconds and risk."""
    tallies = [(game[turn], weight) for game, weight in games]
    return (
        sum(tally.turns * weight for tally, weight in tallies),
        sum(max(tally.ms, tally.turns) / 1000 * weight for tally, weight in tallies),
        sum(tally.risk * weight for tally, weight in tallies),
    )


def _risk(player: Player, games: _Weighed) -> dict[Turn, float]:
    """Where the games say little, the player's present helmets and dog fill in."""

    def blended(turn: Turn, assumed: float, worth: float) -> float:
        turns, _, risk = _total(games, turn)
        return (risk + assumed * worth) / (turns + worth)

    slips = blended(Turn.PLAIN, SLIPS_BY_HELMETS[player.helmets], SLIP_TURNS)

    def reasoned(turn: Turn, presumed_able: bool) -> float:
        """People mostly can or cannot do it, so a few turns tell which, and the rest how well."""
        able = blended(turn, slips if presumed_able else 1, worth=1) < GUESSWORK
        return blended(turn, slips if able else 1, INSIGHT_TURNS)

    return {
        Turn.PLAIN: slips,
        Turn.NUMBER: reasoned(Turn.NUMBER, presumed_able=not player.dog),
        Turn.PUZZLE: reasoned(Turn.PUZZLE, presumed_able=False),
        Turn.GUESS: blended(Turn.GUESS, 1, INSIGHT_TURNS),
    }


def _pooled_pace(games: _Weighed) -> dict[Turn, float]:
    turns, seconds = {}, {}
    for turn in Turn:
        turns[turn], seconds[turn], _ = _total(games, turn)
    plain = sum(seconds.values()) / sum(turns[turn] * EFFORT[turn] for turn in Turn)
    return {
        turn: (seconds[turn] + plain * EFFORT[turn] * EFFORT_TURNS) / (turns[turn] + EFFORT_TURNS)
        for turn in Turn
    }


def _tempo_and_form(games: _Weighed, pace: Mapping[Turn, float]) -> tuple[float, float]:
    """A correction to the pooled pace, in which one long game on a bad day counts too much."""
    tempos = [
        (
            max(game.ms, 1) / 1000 / sum(game[turn].turns * pace[turn] for turn in Turn),
            weight * _telling(game.digs),
        )
        for game, weight in games
    ]
    mean = sum(tempo * weight for tempo, weight in tempos) / sum(weight for _, weight in tempos)
    strays = sum((tempo / mean - 1) ** 2 * weight for tempo, weight in tempos)
    counted = sum(weight for _, weight in games) - 1
    return mean, sqrt((strays + FORM**2 * FORM_GAMES) / (counted + FORM_GAMES))


def _telling(digs: float) -> float:
    """How much a game of that length says about its day's form, from 0 to 1."""
    return digs / (digs + FORM_DIGS)


def _computer(strength: Strength) -> Profile:
    risk = dict.fromkeys(Turn, SLIPS[strength]) | {Turn.GUESS: 1.0}
    if strength is Strength.ROOKIE:
        risk[Turn.PUZZLE] = 1.0
    return Profile(dict.fromkeys(Turn, PACE_MS[strength] / 1000), risk, COMPUTER_FORM)
