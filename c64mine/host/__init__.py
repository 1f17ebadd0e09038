"""The real computer: window, keyboard, gamepads, speaker. The only code that imports pyglet.

pyglet reads its settings as its parts are imported, so they are made here, ahead of them all.
"""

import os
import sys
from pathlib import Path

import pyglet

pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.search_local_libs = False

os.environ.setdefault("ALSOFT_CONF", str(Path(__file__).with_name("openal.conf")))
os.environ.setdefault("ALSOFT_LOGLEVEL", "0")

# We decode no files, and these would load FFmpeg, GStreamer and GTK: 0.2 s and 20 MB.
# None in sys.modules is Python's own way to say that a module is not there.
_UNUSED_CODECS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.image.codecs.pil",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)
sys.modules.update(dict.fromkeys(_UNUSED_CODECS))  # type: ignore[arg-type]
