"""The mouse on a field, as practised players expect it."""

from enum import Enum

from c64mine.c64.signals import MouseButton
from c64mine.rules.grid import Square


class Gesture(Enum):
    OPEN = 1
    MARK = 2
    CLEAR_AROUND = 3


class TileMouse:
    """A tile goes down on the press and opens on the release; sliding off it cancels.

    Both buttons together, or the middle one, clear around as the first of them comes up.
    """

    def __init__(self) -> None:
        self._held: set[MouseButton] = set()
        self._begun: tuple[Gesture, Square | None] | None = None
        self._over: Square | None = None

    @property
    def pressing(self) -> tuple[Gesture, Square] | None:
        """What a release would do now."""
        if self._begun and self._over and self._begun[1] == self._over:
            return self._begun[0], self._over
        return None

    def move(self, over: Square | None) -> None:
        self._over = over

    def click(self, button: MouseButton, down: bool) -> Gesture | None:
        if not down:
            pressing, self._begun = self.pressing, None
            self._held.discard(button)
            return pressing[0] if pressing else None
        self._held.add(button)
        if self._held == {MouseButton.RIGHT}:
            return Gesture.MARK if self._over else None
        alone = self._held == {MouseButton.LEFT}
        self._begun = Gesture.OPEN if alone else Gesture.CLEAR_AROUND, self._over
        return None
