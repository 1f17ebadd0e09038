"""Key events in the order that each system sends them. tests/window has X11's real ones."""

import re
from pathlib import Path

import pyglet

from c64mine.c64.signals import Key, Text
from c64mine.host import keynames
from c64mine.host.keyboard import Keyboard


def test_a_held_key_goes_down_and_types_once():
    heard = []
    keyboard = Keyboard(heard.append)
    for _ in range(3):
        keyboard.press(17, "W", "Z")
        keyboard.text("z")

    assert heard == [Key("W", True, "Z"), Text("z")]


def test_on_macos_text_is_held_back_until_after_its_key():
    heard = []
    keyboard = Keyboard(heard.append, text_comes_first=True)
    keyboard.text("z")
    keyboard.press(13, "W", "Z")
    keyboard.text("z")
    keyboard.press(126, "UP", "")

    assert heard == [Key("W", True, "Z"), Text("z"), Key("UP", True)]


def test_shift_is_down_while_either_shift_is():
    heard = []
    keyboard = Keyboard(heard.append)
    keyboard.press(42, "SHIFT", "")
    keyboard.press(54, "SHIFT", "")
    keyboard.release(42)
    assert heard == [Key("SHIFT", True)]

    keyboard.release(54)
    assert heard[1:] == [Key("SHIFT", False)]


def test_a_spare_key_does_not_pass_for_a_letter():
    assert keynames.by_job("W", 94) == "KEY 94"


def test_the_mac_has_the_same_character_keys_as_the_pc():
    assert sorted(keynames.BY_MAC_KEYCODE.values()) == sorted(keynames.BY_PC_SCANCODE.values())


def test_mac_keycodes_agree_with_pyglets_list():
    source = (Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py").read_text("utf-8")
    listed = re.findall(r"^QZ_(\w) = (\w+)", source, re.MULTILINE)

    assert len(listed) == 36
    assert all(keynames.BY_MAC_KEYCODE[int(code, 16)] == name.upper() for name, code in listed)
