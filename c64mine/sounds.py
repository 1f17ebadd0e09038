"""The game's sounds: finds a score by name or path and has the SID play it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from c64mine import assets
from c64mine.c64.score import register_writes
from c64mine.c64.sid import MODELS, RATE, play
from c64mine.errors import UserError
from c64mine.formats.score import read_score

__all__ = ["CHIPS", "RATE", "names", "render"]

CHIPS = tuple(MODELS)
_VOICE_PEAK = 7000  # of one saw at full level: it leaves room for sounds to overlap
_LOUDEST = 32_000


def names() -> list[str]:
    return sorted(_scores_in(assets.folder("sounds")))


def render(
    name_or_path: str, chip: str = "8580", overrides: Path | None = None
) -> NDArray[np.int16]:
    """Mono samples at `RATE`. A NAME.txt in the folder `overrides` wins over the game's own."""
    if chip not in MODELS:
        raise UserError(f"there is no SID called {chip!r}; choose {' or '.join(CHIPS)}")
    model = MODELS[chip]
    score = read_score(_find(name_or_path, overrides))
    samples = play(register_writes(score, model), model, score.cycles)
    # A resonant filter can pass full scale: such a score is turned down rather than clipped.
    peak = max(float(samples.max()), -float(samples.min()), _LOUDEST / _VOICE_PEAK)
    samples *= _LOUDEST / peak
    return np.rint(samples, out=samples).astype(np.int16)


def _find(name_or_path: str, overrides: Path | None) -> Path:
    scores = _scores_in(assets.folder("sounds")) | (_scores_in(overrides) if overrides else {})
    if named := scores.get(name_or_path.strip().lower()):
        return named
    path = Path(name_or_path)
    if path.suffix or path.name != name_or_path or _exists(path):
        return path
    raise UserError(
        f"there is no sound or file called {name_or_path!r}; the sounds are {', '.join(names())}"
    )


def _scores_in(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:  # most people have no folder of their own
        return {}
    return {path.stem.lower(): path for path in paths if path.suffix.lower() == ".txt"}


def _exists(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the system
        return False
