"""An argument drawn on the yard: its numbers lit, its mines shown, its safe square ticked."""

from collections.abc import Sequence

from c64mine.c64.palette import Colour
from c64mine.c64.screen import COLUMNS, Screen
from c64mine.rules.grid import Square
from c64mine.rules.view import BLOWN, View
from c64mine.solver.proofs import Proof, Reason
from c64mine.widgets.field import MINE, SAFE, Field, lit_only


def proof_symbols(view: View, proof: Proof | None) -> dict[Square, str]:
    if proof is None:
        return {}
    mines = {at: MINE for at in proof.mines if view[at] != BLOWN}
    return lit_only(view, proof.numbers) | mines | {proof.square: SAFE}


def draw_findings(
    screen: Screen, field: Field, words: Sequence[str], proof: Proof | None, best: Square | None
) -> None:
    """The words take the top two lines."""
    for row, (line, ink) in enumerate(zip(words, (Colour.WHITE, Colour.LIGHT_GREEN), strict=True)):
        screen.print(0, row, line.center(COLUMNS), ink)
    if proof and proof.reason is Reason.NUMBER:
        field.ring(screen, proof.numbers[0], Colour.CYAN)
    if best:
        field.ring(screen, best, Colour.YELLOW)
