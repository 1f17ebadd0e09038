"""The least that pyglet and numpy can do: a window of our size, in which a key changes a square."""

import numpy as np
import pyglet

pyglet.options.shadow_window = pyglet.options.debug_gl = False

from pyglet import gl  # noqa: E402
from pyglet.graphics.shader import Shader, ShaderProgram  # noqa: E402

VERTEX = """#version 330 core
out vec2 at;
void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(2 * at - 1, 0, 1); }
"""
FRAGMENT = """#version 330 core
in vec2 at; out vec4 colour; uniform sampler2D picture;
void main() { colour = texture(picture, at); }
"""

window = pyglet.window.Window(768, 544, "bare", vsync=False)
pixels = np.arange(272 * 384, dtype=np.uint32).reshape(272, 384)
texture = pyglet.image.Texture.create(384, 272, min_filter=gl.GL_NEAREST, mag_filter=gl.GL_NEAREST)
program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
program.use()
quad = pyglet.graphics.vertexarray.VertexArray()
quad.bind()


@window.event
def on_expose() -> None:
    data = pixels.ctypes.data
    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 384, 272, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data)
    gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
    window.flip()


@window.event
def on_key_press(symbol: int, modifiers: int) -> None:
    pixels[128:144, 184:200] ^= 0xFFFFFF
    on_expose()


pyglet.app.run(None)
