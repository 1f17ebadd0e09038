"""Where the picture lies in a window of any size."""

from math import floor
from typing import NamedTuple

from c64mine.c64 import vic

LEAST_BORDER = 16  # dots; the rest of the border may be cut off to let the text grow
SHARE_OF_DESKTOP = 0.85


class Layout(NamedTuple):
    """All in the window's pixels, from its top left."""

    width: int
    height: int
    left: int
    top: int
    dot_width: float
    dot_height: int

    def dot_at(self, x: float, y: float) -> tuple[int, int]:
        """The dot shown by a pixel, counted from the text's top left."""
        return (
            floor((x + 0.5 - self.left) / self.dot_width) - vic.TEXT_LEFT,
            floor((y + 0.5 - self.top) / self.dot_height) - vic.TEXT_TOP,
        )


def fit(width: int, height: int, crt: bool) -> Layout:
    """Centred, in the largest whole dots that fit. Only the CRT's are narrower than square."""
    aspect = vic.PIXEL_ASPECT if crt else 1
    across = width / ((vic.TEXT_WIDTH + 2 * LEAST_BORDER) * aspect)
    down = height / (vic.TEXT_HEIGHT + 2 * LEAST_BORDER)
    scale = max(1, floor(min(across, down)))
    left = floor((width - vic.WIDTH * scale * aspect) / 2)
    return Layout(width, height, left, (height - vic.HEIGHT * scale) // 2, scale * aspect, scale)


def opening_scale(desktop_width: int, desktop_height: int) -> int:
    """Going by the desktop's size gives a HiDPI display as large a window as any other."""
    room = min(desktop_width / vic.WIDTH, desktop_height / vic.HEIGHT)
    return max(1, floor(room * SHARE_OF_DESKTOP))
