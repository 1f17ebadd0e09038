"""Lays each new game's yard, from its seed or from the user's file."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from random import SystemRandom
from typing import Any

from c64mine.chance import Chance
from c64mine.rules.grid import Square
from c64mine.rules.house import HouseRules, YardRule
from c64mine.rules.levels import Level, SweeperOptions
from c64mine.rules.minefield import GRID, MINES, Minefield, Player
from c64mine.rules.record import Record
from c64mine.rules.sweeper import Sweeper
from c64mine.rules.yard import Yard, lay_yard
from c64mine.solver.fair import fair_yard

FROM_FILE = "file"
"""What `about["yard"]` says of a yard that the user brought."""

_SEEDS = 1_000_000


class Dealer:
    """The first game gets the seed itself, so any game's seed lays its yard again."""

    def __init__(self, seed: int | None = None, yard: Yard | None = None) -> None:
        self.yard = yard
        self._chosen = seed is not None or yard is not None
        self._seed = SystemRandom().randrange(_SEEDS) if seed is None else seed
        self._later_seeds = Chance(self._seed, "seeds")

    def next_seed(self) -> int:
        seed, self._seed = self._seed, self._later_seeds.below(_SEEDS)
        return seed

    def minefield(self, players: tuple[Player, ...], house: HouseRules) -> Record[Minefield]:
        about = self._about(house.yard)
        chance = Chance(about["seed"], "yard")
        dug: set[Square] = set()
        if self.yard:
            yard = self.yard
        elif house.yard is YardRule.FAIR:
            start = GRID.centre
            yard = fair_yard(GRID, MINES, start, chance, single=not house.sweep)
            dug = yard.sweep([start]) if house.sweep else {start, *GRID.neighbours[start]}
        else:
            yard = lay_yard(GRID, MINES, chance)
        return Record(Minefield.begin(yard, players, house.sweep, frozenset(dug)), about=about)

    def sweeper(self, level: Level, options: SweeperOptions) -> Record[Sweeper]:
        """Raises NoFairYard where FAIR cannot be had."""
        options = replace(options, fair=options.fair and not self.yard)
        options = replace(options, gopher=options.gopher and not options.fair)
        about = self._about(YardRule.FAIR if options.fair else YardRule.SAFE_START)
        about |= {"level": FROM_FILE if self.yard else level.name, "options": options.switched_on}
        chance = Chance(about["seed"], "yard")
        grid, rocks = level.grid, level.rocks if options.rocks else 0
        opened: set[Square] = set()
        if self.yard:
            yard = self.yard
        elif options.fair:
            yard = fair_yard(grid, level.mines, grid.centre, chance, rocks=rocks, uxb=options.uxb)
            opened = yard.sweep([grid.centre])
        else:
            yard = lay_yard(grid, level.mines, chance, rocks, options.uxb)
        return Record(Sweeper(yard, options.marks, frozenset(opened)), about=about)

    def _about(self, rule: YardRule) -> dict[str, Any]:
        return {
            "seed": self.next_seed(),
            "chosen": self._chosen,
            "yard": FROM_FILE if self.yard else rule,
            "date": datetime.now().isoformat(timespec="seconds"),
        }


def yard_number(about: Mapping[str, Any]) -> str:
    """For the result screen: the seed that lays this yard again."""
    return "YARD FROM FILE" if about["yard"] == FROM_FILE else f"YARD {about['seed']}"
