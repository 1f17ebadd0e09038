"""The window's icon: the game's own mine, on the blue screen of a C64."""

import numpy as np
from pyglet.image import ImageData

from c64mine.c64 import vic
from c64mine.c64.charset import Shapes
from c64mine.c64.palette import Colour
from c64mine.c64.screen import CELL, Screen

_MARGIN, _FRAME, _ZOOM = 4, 2, 4


def draw_icon(shapes: Shapes, palette: str) -> ImageData:
    screen = Screen(shapes)
    screen.clear(border=Colour.LIGHT_BLUE, background=Colour.BLUE)
    screen.tile(1, 1, "mine", Colour.WHITE)
    picture = vic.render(screen, palette)
    side = shapes.tiles["mine"].size * CELL + _MARGIN
    top, left = (edge + CELL - _MARGIN // 2 for edge in (vic.TEXT_TOP, vic.TEXT_LEFT))
    mine = picture[top : top + side, left : left + side]
    dots = np.pad(mine, _FRAME, constant_values=picture[0, 0])
    pixels = dots.repeat(_ZOOM, axis=0).repeat(_ZOOM, axis=1)
    return ImageData(len(pixels), len(pixels), "RGBA", pixels[::-1].tobytes())
