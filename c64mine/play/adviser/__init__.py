"""The handicap adviser: from players' own games to limits, helmets and dog that make it even."""

from c64mine.play.adviser.advice import Advice, advise
from c64mine.play.adviser.habits import Habits
from c64mine.play.adviser.observer import observe
from c64mine.play.adviser.presets import PRESETS

__all__ = ["PRESETS", "Advice", "Habits", "advise", "observe"]
