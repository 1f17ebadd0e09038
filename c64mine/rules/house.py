"""The house rules of MINEFIELD."""

from dataclasses import dataclass
from enum import StrEnum


class YardRule(StrEnum):
    CLASSIC = "classic"
    SAFE_START = "safe start"
    FAIR = "fair"


@dataclass(frozen=True)
class HouseRules:
    yard: YardRule = YardRule.SAFE_START
    sweep: bool = False  # a blank opens its neighbours
