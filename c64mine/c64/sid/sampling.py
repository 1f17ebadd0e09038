"""Samples a signal made of straight pieces, rounding off each jump so that it does not alias."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from c64mine.c64.sid.registers import CLOCK, Floats

RATE = 48_000
CYCLES_PER_SAMPLE = CLOCK / RATE
REACH = 6  # a jump is felt this many samples to either side

_PLACES = 512  # where a jump may fall between two samples
_BAND_LIMIT_HZ = 21_000
_OUTPUT_STAGE_HZ = 16_000  # the one-pole low-pass between the chip and the socket


@dataclass(frozen=True)
class Pieces:
    """Piece `n` runs from cycle `cuts[n]` to the next cut, and is at `middles[n]` halfway."""

    cuts: Floats
    middles: Floats
    slopes: Floats


def sample(pieces: Pieces, first: int, count: int) -> Floats:
    """Samples `first` onwards. The pieces must begin and end `REACH` samples outside them."""
    span = count + 2 * REACH
    cuts = np.clip(pieces.cuts / CYCLES_PER_SAMPLE - (first - REACH), 0, span)
    cuts[0], cuts[-1] = 0, span
    slopes = pieces.slopes * CYCLES_PER_SAMPLE
    half_rises = slopes * np.diff(cuts) / 2
    begins, ends = pieces.middles - half_rises, pieces.middles + half_rises

    next_sample = np.ceil(cuts).astype(int)
    lengths = np.diff(next_sample)
    signal = np.zeros(span + 2 * REACH)
    plain = signal[REACH:-REACH]
    plain += np.repeat(begins - slopes * cuts[:-1], lengths)
    if slopes.any():
        plain += np.repeat(slopes, lengths) * np.arange(span, dtype=float)

    jumps = begins[1:] - ends[:-1]
    landings = next_sample[1:-1]
    places = ((landings - cuts[1:-1]) * _PLACES).astype(int)
    for offset, correction in enumerate(_rounding()):
        np.add.at(signal[offset:], landings, jumps * correction[places])
    return signal[2 * REACH : -2 * REACH]


@cache
def _rounding() -> Floats:
    """A band-limited step less a sharp one, by sample and by place between samples."""
    size = 2 * REACH * _PLACES
    hz = np.fft.rfftfreq(8 * size, 1 / (RATE * _PLACES))
    gain = (hz < _BAND_LIMIT_HZ) / np.hypot(1, hz / _OUTPUT_STAGE_HZ)
    impulse = np.roll(np.fft.irfft(gain), size // 2)[:size] * np.kaiser(size, 5)
    step: Floats = np.cumsum(impulse) / impulse.sum()
    step[size // 2 :] -= 1
    return step.reshape(2 * REACH, _PLACES)
