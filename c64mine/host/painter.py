"""Puts pictures in the window with OpenGL: one texture, one quad, and no more work than changed."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.window import BaseWindow

from c64mine.c64 import vic
from c64mine.host.layout import Layout

_SHADERS = Path(__file__).with_name("shaders")
_CRT_REACH = 6  # dots over which the CRT spreads one dot's light

Box = tuple[int, int, int, int]
"""Left, bottom, width and height in pixels, as OpenGL likes them."""


class Painter:
    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self._quad = VertexArray()
        self._quad.bind()
        _bind_new_texture()
        _program(crt=False)
        self._can_patch = _draws_in_software(window)
        self._look: tuple[Layout, bool] | None = None
        self._painted: vic.Pixels | None = None

    def paint(self, pixels: vic.Pixels, layout: Layout, crt: bool, afresh: bool = False) -> None:
        before, self._painted = self._painted, pixels
        if self._look != (layout, crt):
            self._look, afresh = (layout, crt), True
            _set_up(layout, crt)
        if self._can_patch and not afresh and before is not None and before[0, 0] == pixels[0, 0]:
            self._patch(before != pixels, pixels, layout, _CRT_REACH if crt else 0)
        else:
            _upload(pixels, 0, vic.HEIGHT)
            _draw((0, 0, layout.width, layout.height))
            self._window.flip()

    def _patch(
        self, changed: NDArray[np.bool_], pixels: vic.Pixels, layout: Layout, reach: int
    ) -> None:
        rows = np.flatnonzero(changed.any(axis=1))
        if not len(rows):
            return
        top, bottom = int(rows[0]), int(rows[-1]) + 1
        columns = np.flatnonzero(changed[top:bottom].any(axis=0))
        left, right = int(columns[0]), int(columns[-1]) + 1
        _upload(pixels, top, bottom)
        _draw(_box(layout, left - reach, top - reach, right + reach, bottom + reach))
        self._window.flip()


def _draws_in_software(window: BaseWindow) -> bool:
    """Only then is the last picture sure to be there still, to be patched; a GPU has no need."""
    return sys.platform == "linux" and "llvmpipe" in window.context.get_info().get_renderer()


def _bind_new_texture() -> None:
    texture = gl.GLuint()
    gl.glGenTextures(1, ctypes.byref(texture))
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, vic.WIDTH, vic.HEIGHT, 0,
        gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None,
    )  # fmt: skip
    for way in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, way, gl.GL_CLAMP_TO_EDGE)
    gl.glEnable(gl.GL_SCISSOR_TEST)


@cache
def _program(crt: bool) -> ShaderProgram:
    vertex, fragment = _SHADERS / "quad.vert", _SHADERS / ("crt.frag" if crt else "plain.frag")
    return ShaderProgram(
        Shader(vertex.read_text("ascii"), "vertex"), Shader(fragment.read_text("ascii"), "fragment")
    )


def _set_up(layout: Layout, crt: bool) -> None:
    program = _program(crt=crt)
    program.use()
    width, height = vic.WIDTH * layout.dot_width, vic.HEIGHT * layout.dot_height
    program["top_left"] = -layout.left / width, -layout.top / height
    program["bottom_right"] = (
        (layout.width - layout.left) / width,
        (layout.height - layout.top) / height,
    )
    if crt:
        program["dot_height"] = layout.dot_height
    for way in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, way, gl.GL_LINEAR if crt else gl.GL_NEAREST)
    gl.glViewport(0, 0, layout.width, layout.height)


def _upload(pixels: vic.Pixels, top: int, bottom: int) -> None:
    gl.glTexSubImage2D(
        gl.GL_TEXTURE_2D, 0, 0, top, vic.WIDTH, bottom - top,
        gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels[top:].ctypes.data,
    )  # fmt: skip


def _draw(box: Box) -> None:
    gl.glScissor(*box)
    gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)


def _box(layout: Layout, left: int, top: int, right: int, bottom: int) -> Box:
    """The pixels that show a rectangle of dots."""
    x = layout.left + int(left * layout.dot_width)
    y = layout.height - layout.top - bottom * layout.dot_height
    return x, y, int((right - left) * layout.dot_width) + 1, (bottom - top) * layout.dot_height
