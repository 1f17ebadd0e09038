"""Pads that exist only as the Linux kernel would show them: nodes that yield input events.

A node is a FIFO. What the kernel would say of it by ioctl lies in a file beside it.
"""

import json
import os
import select
import struct
from pathlib import Path

from pyglet.input.base import Device
from pyglet.input.linux import evdev
from pyglet.input.linux import evdev_constants as codes

from c64mine.host import devices

EVENT = struct.Struct("qqHHi")
UNKNOWN = "03000000ffff0000ffff000000000000"

XBOX_PAD = {
    "guid": "030000005e0400008e02000010010000",
    "buttons": "A B X Y TL TR SELECT START MODE THUMBL THUMBR",
    "axes": dict.fromkeys(["X", "Y", "RX", "RY"], (-32768, 32767))
    | dict.fromkeys(["Z", "RZ"], (0, 255))
    | dict.fromkeys(["HAT0X", "HAT0Y"], (-1, 1)),
}
RETRO_STICK = {
    "guid": UNKNOWN,
    "buttons": "TRIGGER THUMB THUMB2 TOP",
    "axes": {"X": (0, 255), "Y": (0, 255)},
}
_WAYS = {"LEFT": ("X", 0), "RIGHT": ("X", 1), "UP": ("Y", 0), "DOWN": ("Y", 1)}


class Node:
    """The kernel's end of a device that has just been plugged in."""

    def __init__(self, folder, number, model):
        self.model = model
        self.path = folder / f"event{number}"
        _about(self.path).write_text(json.dumps(model))
        os.mkfifo(self.path)
        self.stream = os.open(self.path, os.O_RDWR | os.O_NONBLOCK)

    def report(self, **values):
        """Such as `report(ABS_X=255, BTN_A=1)`."""
        events = [
            (codes.EV_ABS if name.startswith("ABS") else codes.EV_KEY, getattr(codes, name), value)
            for name, value in values.items()
        ]
        events.append((codes.EV_SYN, codes.SYN_REPORT, 0))
        os.write(self.stream, b"".join(EVENT.pack(0, 0, *event) for event in events))

    def tap(self, what):
        """Pushes the stick one way and lets go, or presses FIRE: the first button."""
        if what == "FIRE":
            name, pushed, at_rest = "BTN_" + self.model["buttons"].split()[0], 1, 0
        else:
            axis, end = _WAYS[what]
            travel = self.model["axes"][axis]
            name, pushed, at_rest = f"ABS_{axis}", travel[end], sum(travel) // 2
        self.report(**{name: pushed})
        self.report(**{name: at_rest})

    def has_been_read(self):
        waiting, _, _ = select.select([self.stream], [], [], 0)
        return not waiting

    def unplug(self):
        self.path.unlink()
        os.close(self.stream)


class FifoDevice(evdev.EvdevDevice):
    """pyglet's own reader of events, told by a file what it would have asked the kernel."""

    def __init__(self, display, filename):
        self._model = json.loads(_about(Path(filename)).read_text())
        self.control_map = {}
        for name in self._model["buttons"].split():
            self._add(evdev.EvdevButton(None, name), codes.EV_KEY, getattr(codes, f"BTN_{name}"))
        for name, travel in self._model["axes"].items():
            code = getattr(codes, f"ABS_{name}")
            label = evdev._abs_names[code]
            self._add(
                evdev.EvdevAbsoluteAxis(label, *travel, name, inverted=label == "hat_y"),
                codes.EV_ABS,
                code,
            )
        self.controls = sorted(self.control_map.values(), key=lambda control: control.event_code)
        self.ff_types = [codes.FF_RUMBLE] if self._model.get("motor") else []
        self._filename, self._poll = filename, select.poll()
        self._event_size, self._event_buffer = EVENT.size, (evdev.InputEvent * 64)()
        self._syn_dropped, self._event_queue = False, []
        Device.__init__(self, display, "a pad")

    def get_guid(self):
        return self._model["guid"]

    def _add(self, control, kind, code):
        control.event_type, control.event_code = kind, code
        self.control_map[kind, code] = control


def _about(node):
    return node.with_name(f"about-{node.name}")


def stand_in(folder, patch=setattr):
    """From now on the host looks for pads in `folder`."""
    patch(devices, "NODES", folder)
    patch(evdev, "EvdevDevice", FifoDevice)
