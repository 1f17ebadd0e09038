"""One gamepad or retro stick, read as a set of named switches."""

from collections.abc import Callable
from contextlib import suppress

from pyglet.input import Controller, Joystick
from pyglet.math import Vec2

from c64mine.host.devices import Device
from c64mine.host.stick import directions

_PAD_BUTTONS = {
    "back": "SELECT",
    "guide": "HOME",
    "leftshoulder": "L1",
    "rightshoulder": "R1",
    "lefttrigger": "L2",
    "righttrigger": "R2",
    "leftstick": "L3",
    "rightstick": "R3",
}
_STICK_BUTTONS = ("A", "B", "X", "Y", "L1", "R1", "L2", "R2", "SELECT", "START")
_PULL, _KEEP_PULLED = 0.6, 0.4
_RUMBLE_SECONDS = 0.5


def stick_button_name(index: int, count: int) -> str:
    """In the usual order of cheap USB pads. With 3 to 9 buttons the last is START, to pause."""
    if 3 <= count < len(_STICK_BUTTONS) and index == count - 1:
        return "START"
    return _STICK_BUTTONS[index] if index < len(_STICK_BUTTONS) else f"B{index + 1}"


class Gamepad:
    """Tells `report` of each switch that closes or opens. The `on_` methods are pyglet's events."""

    def __init__(self, device: Device, report: Callable[[str, bool], None]) -> None:
        self._device = device
        self._report = report
        self._stick = self._dpad = self._buttons = self._closed = frozenset[str]()
        self._has_motor = isinstance(device, Controller)
        try:
            device.open()
        except OSError:
            if not device.device.is_open:
                raise
            self._has_motor = False  # the kernel had no room for our rumble effects
        device.push_handlers(self)

    @property
    def is_open(self) -> bool:
        """On Linux pyglet closes a device, without a word, when it is pulled out."""
        return self._device.device.is_open

    def rumble(self) -> None:
        if self._has_motor and self.is_open and isinstance(self._device, Controller):
            with suppress(OSError):
                self._device.rumble_play_strong(1.0, _RUMBLE_SECONDS)

    def close(self) -> None:
        self._device.remove_handlers(self)
        if self.is_open:
            with suppress(OSError):
                self._device.close()

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._stick = directions(vector.x, vector.y, self._stick)
            self._report_changes()

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._dpad = directions(vector.x, vector.y)
        self._report_changes()

    def on_trigger_motion(self, pad: Controller, trigger: str, pull: float) -> None:
        name = _PAD_BUTTONS[trigger]
        self._set_button(name, pull > (_KEEP_PULLED if name in self._buttons else _PULL))

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._set_button(_PAD_BUTTONS.get(button, button.upper()), True)

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._set_button(_PAD_BUTTONS.get(button, button.upper()), False)

    def on_joyaxis_motion(self, stick: Joystick, axis: str, value: float) -> None:
        self._stick = directions(stick.x, -stick.y, self._stick)
        self.on_joyhat_motion(stick, stick.hat_x, stick.hat_y)  # Linux gives a hat as two axes

    def on_joyhat_motion(self, stick: Joystick, right: float, up: float) -> None:
        self._dpad = directions(right, up)
        self._report_changes()

    def on_joybutton_press(self, stick: Joystick, index: int) -> None:
        self._set_button(stick_button_name(index, len(stick.buttons)), True)

    def on_joybutton_release(self, stick: Joystick, index: int) -> None:
        self._set_button(stick_button_name(index, len(stick.buttons)), False)

    def _set_button(self, name: str, down: bool) -> None:
        self._buttons = self._buttons | {name} if down else self._buttons - {name}
        self._report_changes()

    def _report_changes(self) -> None:
        before, self._closed = self._closed, self._stick | self._dpad | self._buttons
        for switch in sorted(before - self._closed):
            self._report(switch, False)
        for switch in sorted(self._closed - before):
            self._report(switch, True)
