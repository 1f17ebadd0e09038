"""Which key or pad button does what."""

from collections.abc import Mapping

from c64mine.c64.ports import Button, Press, Seat
from c64mine.c64.signals import Key

Bindings = Mapping[str, str]
"""From an action, such as "keyboard fire" or "pad flag", to the name of a key or a switch."""

_BOUND = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.FIRE, Button.FLAG)
_KEYS = {
    Seat.KEYBOARD: ("UP", "DOWN", "LEFT", "RIGHT", "RETURN", "BACKSPACE"),
    Seat.JOYSTICK: ("W", "S", "A", "D", "SPACE", "E"),
}
DEFAULT_BINDINGS: Bindings = {
    f"{seat} {button}": key
    for seat, keys in _KEYS.items()
    for button, key in zip(_BOUND, keys, strict=True)
} | {"pad fire": "A", "pad flag": "B", "pad back": "START"}

PAD_DIRECTIONS = {"UP": Button.UP, "DOWN": Button.DOWN, "LEFT": Button.LEFT, "RIGHT": Button.RIGHT}
RESERVED_KEYS = frozenset({"ESC", "F1", "F11", "F12"})

_SHARED_KEYS = {"ESC": Button.BACK, "F1": Button.HELP, "F": Button.FLAG}
_SPARE_SWITCHES = {"X": Button.FLAG, "Y": Button.HELP}


def is_for_pad(action: str) -> bool:
    return action.startswith("pad ")


def rebound(bindings: Bindings, action: str, name: str) -> Bindings:
    """An action that had `name` before takes over this one's old key, so none is left without."""
    return {
        other: bindings[action]
        if (bound, is_for_pad(other)) == (name, is_for_pad(action))
        else bound
        for other, bound in bindings.items()
    } | {action: name}


def key_meaning(bindings: Bindings, key: Key) -> Press | None:
    for action, name in bindings.items():
        if name == key.name and not is_for_pad(action):
            seat, button = action.split()
            return Press(Button(button), Seat(seat))
    # F is where the layout prints it; on a layout without Latin letters, where a US keyboard does.
    shared = _SHARED_KEYS.get(key.letter or key.name)
    return Press(shared) if shared else None


def switch_meaning(bindings: Bindings, switch: str) -> Button | None:
    for action, name in bindings.items():
        if name == switch and is_for_pad(action):
            return Button(action.split()[1])
    return PAD_DIRECTIONS.get(switch) or _SPARE_SWITCHES.get(switch)
