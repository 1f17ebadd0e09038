"""The two SIDs. With their DC offsets left out, they differ only in the filter."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from c64mine.c64.sid.registers import Floats, Ints


@dataclass(frozen=True)
class Model:
    """A filter's curves, as points to draw straight lines between."""

    cutoff_hz: Mapping[int, float]  # by the cutoff register
    quality: Mapping[int, float]  # by resonance
    gain: float = 1
    band_leak: float = 0  # how much of the low-pass output gets into the band-pass one
    high_leak: float = 0

    def hz(self, cutoff: Ints) -> Floats:
        return np.interp(cutoff, list(self.cutoff_hz), list(self.cutoff_hz.values()))

    def cutoff(self, hz: Floats) -> Ints:
        """The register values that come nearest to `hz`."""
        nearest = np.interp(hz, list(self.cutoff_hz.values()), list(self.cutoff_hz))
        return np.rint(nearest).astype(np.int64)

    def damping(self, resonance: Ints) -> Floats:
        return 1 / np.interp(resonance, list(self.quality), list(self.quality.values()))


MODELS = {
    "8580": Model(
        cutoff_hz={0: 7, 2047: 14_230},
        quality={resonance: 2 ** ((resonance - 4) / 8) for resonance in range(16)},
    ),
    "6581": Model(
        cutoff_hz={0: 340, 128: 470, 256: 820, 384: 1600, 512: 2600, 768: 6000, 1024: 9600}
        | {1536: 16_000, 2047: 20_000},
        quality={0: 0.67, 8: 0.96, 15: 2.1},
        gain=0.71,
        band_leak=0.16,
        high_leak=0.056,
    ),
}
