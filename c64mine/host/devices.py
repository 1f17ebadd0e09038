"""What is plugged in, on each system: pads, and the retro sticks that pyglet does not announce.

pyglet's public lists are no use for polling: each call reopens or rewires every device.
"""

import os
import sys
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from pyglet.input import Controller, Joystick

Device = Controller | Joystick
Attached = dict[Hashable, Callable[[], Device | None]]
"""For all that may be a pad: something that lasts while it stays in, and how to make it ours."""

if sys.platform == "win32":
    from pyglet.input import ControllerManager
    from pyglet.input.win32 import directinput

    _manager = cache(ControllerManager)

    def attached() -> Attached:
        pads = {pad.device: pad for pad in _manager().get_controllers()}
        found: Attached = {device: partial(pads.get, device) for device in pads}
        for device in directinput._di_manager.devices:
            found.setdefault(device, partial(directinput._create_joystick, device))
        return found

elif sys.platform == "darwin":
    from pyglet.input.macos import darwin_hid

    def attached() -> Attached:
        return {device: partial(_examine, device) for device in darwin_hid._hid_manager.devices}

    def _examine(device: darwin_hid.HIDDevice) -> Device | None:
        if not (device.is_joystick() or device.is_gamepad()):
            return None
        pad = darwin_hid._create_controller(device, None)
        return pad or Joystick(darwin_hid.PygletDevice(None, device))

else:
    from pyglet.input.controller import get_mapping
    from pyglet.input.linux import evdev

    NODES = Path("/dev/input")

    def attached() -> Attached:
        """A node counts from when it may be opened, which udev allows just after it appears."""
        with suppress(OSError), os.scandir(NODES) as nodes:
            return {
                (node.name, node.inode()): partial(_examine, node.path)
                for node in sorted(nodes, key=lambda node: (len(node.name), node.name))
                if node.name.startswith("event") and os.access(node, os.R_OK | os.W_OK)
            }
        return {}

    def _examine(path: str) -> Device | None:
        device = evdev.EvdevDevice(None, path)
        if pad := evdev._create_controller(device):
            return pad
        stick: Joystick | None = evdev._create_joystick(device)
        # Copies of old console pads pass for sticks, but pyglet knows which button is which.
        if stick and (mapping := get_mapping(device.get_guid())):
            return Controller(evdev.EvdevDevice(None, path), mapping)
        return stick
