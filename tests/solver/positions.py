"""Positions for the solver's tests, and a brute-force count to hold it to."""

from fractions import Fraction
from itertools import combinations

from c64mine.chance import Chance
from c64mine.rules.grid import Grid
from c64mine.rules.view import BLOWN, NUMBERS, UNOPENED, View
from c64mine.rules.yard import lay_yard


def view_of(picture, mines):
    return View(tuple(picture.split()), mines)


def small_view(seed):
    """A true view of a small yard, with rocks, blown mines and flags both right and wrong."""
    chance = Chance(seed, "small")
    grid = Grid(chance.between(3, 5), chance.between(2, 4))
    mines = chance.between(1, grid.area // 3)
    yard = lay_yard(grid, mines, chance, rocks=chance.below(3), uxb=chance.happens(0.2))
    openness = 0.25 + 0.4 * chance.fraction()
    shown = {}
    for square in grid.squares:
        if chance.happens(0.1 if square in yard.mines else openness):
            shown[square] = yard.faces[square]
        elif chance.happens(0.2):
            shown[square] = chance.pick("F?")
    return View.of(grid, mines, shown)


def fits(view, mines, numbers):
    around = view.grid.neighbours
    return all(len(mines.intersection(around[square])) == int(view[square]) for square in numbers)


def layouts(view, numbers=None):
    """Every set of mines, blown ones included, that fits the total and `numbers` (default: all)."""
    numbers = view.showing(NUMBERS) if numbers is None else numbers
    blown = frozenset(view.showing(BLOWN))
    if view.mines < len(blown):
        return []
    laid = map(blown.union, combinations(view.showing(UNOPENED), view.mines - len(blown)))
    return [mines for mines in laid if fits(view, mines, numbers)]


def local_layouts(view, numbers):
    """Every set of mines beside `numbers` that fits them, whatever the total."""
    beside = {near for square in numbers for near in view.grid.neighbours[square]}
    found, decided = [frozenset(view.showing(BLOWN))], set()
    for number in numbers:
        fresh = [
            s for s in view.grid.neighbours[number] if view[s] in UNOPENED and s not in decided
        ]
        decided.update(fresh)
        extras = [extra for size in range(9) for extra in combinations(fresh, size)]
        grown = (mines.union(extra) for mines in found for extra in extras)
        found = [mines for mines in grown if fits(view, mines, [number])]
    return [mines & beside for mines in found]


def true_odds(view):
    """None if no layout fits."""
    found = layouts(view)
    if not found:
        return None
    return {
        square: Fraction(sum(square in mines for mines in found), len(found))
        for square in view.showing(UNOPENED)
    }


def scattered_view(grid, mines, openness, seed=0):
    chance = Chance(seed, "scattered")
    yard = lay_yard(grid, mines, chance)
    opened = [s for s in grid.squares if s not in yard.mines and chance.happens(openness)]
    return View.of(grid, mines, {square: yard.faces[square] for square in opened})


def lattice_view(side=30):
    """Every number is tied to four others and none settles anything: too hard to count."""
    grid = Grid(side, side)
    return View.of(
        grid, side * side // 3, {(x, y): "3" for x, y in grid.squares if x % 2 and y % 2}
    )
