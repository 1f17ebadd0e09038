"""pyglet's window, made to tell where a key lies as well as what the layout prints on it.

pyglet 2.1 has no public way to ask, so this is where we reach into it.
"""

import sys
from collections.abc import Sequence
from functools import wraps
from typing import Any, NamedTuple

from pyglet.window import key

from c64mine.host import keynames


class Keystroke(NamedTuple):
    code: int  # the same going down and coming up
    name: str
    letter: str


def _keystroke(code: int, place: str | None, symbol: int) -> Keystroke:
    name = place or keynames.by_job(key._key_names.get(symbol), code)
    return Keystroke(code, name, chr(symbol).upper() if key.A <= symbol <= key.Z else "")


if sys.platform == "darwin":
    from pyglet.libs.darwin.cocoapy.runtime import ObjCClass
    from pyglet.window.cocoa import CocoaWindow

    class NativeWindow(CocoaWindow):
        def keystroke(self, symbol: int | None) -> Keystroke:
            code = ObjCClass("NSApplication").sharedApplication().currentEvent().keyCode()
            return _keystroke(code, keynames.BY_MAC_KEYCODE.get(code), symbol or 0)

elif sys.platform == "win32":
    from pyglet.window.win32 import Win32Window

    class NativeWindow(Win32Window):
        _scancode = 0

        def keystroke(self, symbol: int) -> Keystroke:
            code = self._scancode or symbol
            return _keystroke(code, keynames.BY_PC_SCANCODE.get(self._scancode), symbol)

        @wraps(Win32Window._event_key)  # keeps the marks by which pyglet finds its handlers
        def _event_key(self, message: int, virtual_key: int, details: int) -> Any:
            self._scancode = details >> 16 & 0x1FF
            try:
                return super()._event_key(message, virtual_key, details)
            finally:
                self._scancode = 0  # SHIFT arrives by another road

else:
    from pyglet.libs.x11 import xlib
    from pyglet.window.xlib import XlibWindow

    _KEYCODE_OF_SCANCODE_0 = 8

    class NativeWindow(XlibWindow):
        _keystroke: Keystroke

        def keystroke(self, symbol: int) -> Keystroke:
            """Of the key whose event is being handled."""
            return self._keystroke

        def _recreate(self, changes: Sequence[str]) -> None:
            if self._x_ic:  # it combines accents, and only for the window that is about to go
                xlib.XDestroyIC(self._x_ic)
                self._x_ic = None
            super()._recreate(changes)

        def _update_exclusivity(self) -> None:
            """pyglet would seize the mouse in full screen, and keep it from other windows."""

        def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
            code = ev.xkey.keycode
            ev.xkey.window = self._window  # accents do not combine in the inner window
            try:
                text, symbol = super()._event_text_symbol(ev)
            except (TypeError, UnicodeDecodeError):  # several characters, or a locale without them
                text, symbol = None, 0
            place = keynames.BY_PC_SCANCODE.get(code - _KEYCODE_OF_SCANCODE_0)
            self._keystroke = _keystroke(code, place, symbol or 0)
            # pyglet would take for a repeat the next press of a key whose release it had missed,
            # as it does without the focus or under a late SHIFT. Our Keyboard drops repeats itself.
            self.pressed_keys.clear()
            return text, key.user_key(code) if code else 0
