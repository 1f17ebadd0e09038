"""The noise generator: a 23-bit shift register that takes in bit 22 XOR bit 17."""

import numpy as np
from numpy.typing import NDArray

SHIFTS_PER_TURN = 16
FIRST_SHIFT = 1 / 32  # of a turn: where bit 19 of the phase first rises

_SIZE = 23
_OTHER_TAP = 18
_OUTPUT_BITS = (20, 18, 14, 11, 9, 5, 2, 0)
_POWER_ON = 0x7FFFFE


def noise_bytes(count: int) -> NDArray[np.uint8]:
    """What the register puts out after 0, 1, 2... shifts."""
    stream = _bit_stream(count + _SIZE)
    output = np.zeros(count, np.uint8)
    for bit in _OUTPUT_BITS:
        output += output + stream[_SIZE - 1 - bit :][:count]
    return output


def _bit_stream(count: int) -> NDArray[np.uint8]:
    """Every bit that passes through the register, oldest first."""
    bits = np.array([_POWER_ON >> bit & 1 for bit in reversed(range(_SIZE))], np.uint8)
    while len(bits) < count:
        # The feedback rule also holds with both taps 2, 4, 8... times as far back, and the
        # further back they are, the more new bits one XOR gives.
        stretch = 1 << (len(bits) // _SIZE).bit_length() - 1
        near = bits[-_OTHER_TAP * stretch :]
        bits = np.append(bits, near ^ bits[-_SIZE * stretch :][: len(near)])
    return bits
