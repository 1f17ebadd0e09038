"""The exact chance of a mine under every closed square."""

from c64mine.rules.grid import Square
from c64mine.rules.view import UNOPENED, View
from c64mine.solver.budget import FULL_BUDGET, QUICK_BUDGET, Budget, TooHard
from c64mine.solver.census import Census
from c64mine.solver.position import Impossible, Position

__all__ = ["FULL_BUDGET", "QUICK_BUDGET", "Impossible", "TooHard", "odds"]


def odds(view: View, budget: int = FULL_BUDGET) -> dict[Square, float]:
    """For each unopened square, in reading order, the share of layouts that put a mine there.

    It is 0.0 or 1.0 only when certain. Raises `Impossible` if no layout fits the view, and
    `TooHard` if counting them takes more than `budget` steps.
    """
    position = Position.of(view).settled()
    risks = Census(position, Budget(budget)).risks
    # The sea comes last, and is too large to be worth listing square by square.
    chances = dict.fromkeys(view.showing(UNOPENED), risks.pop()[1] if position.sea else 0.0)
    for squares, risk in [*risks, (position.safe, 0.0), (position.mined, 1.0)]:
        for square in position.board.squares(squares):
            if square in chances:  # a blown mine is not
                chances[square] = risk
    return chances
