"""Settings, as JSON under a key. One that is missing or makes no sense reads as its default."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, fields, is_dataclass, replace
from enum import Enum
from typing import Any, TypeVar

from c64mine.c64.charset import SET_BYTES
from c64mine.store.database import Database

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, key: str, default: T) -> T:
        for (text,) in self._database.read("SELECT value FROM settings WHERE key = ?", key):
            try:
                return shaped_like(default, json.loads(text))
            except ValueError:
                break
        return default

    def save(self, key: str, value: Any) -> None:
        text = json.dumps(value, default=asdict)
        self._database.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, text)

    def font(self) -> bytes:
        """The user's own, or nothing."""
        with suppress(ValueError):
            font = bytes.fromhex(self.load("font", ""))
            return font if len(font) in (SET_BYTES, 2 * SET_BYTES) else b""
        return b""

    def save_font(self, font: bytes) -> None:
        self.save("font", font.hex())


def shaped_like(default: T, stored: Any) -> T:
    """Parts that a later release adds take their default, so old settings need no migration."""
    shaped: Any = stored
    if is_dataclass(default) and not isinstance(default, type):
        parts = {field.name: getattr(default, field.name) for field in fields(default)}
        shaped = replace(default, **shaped_like(parts, stored))
    elif isinstance(default, Mapping) and isinstance(stored, dict):
        shaped = {
            key: shaped_like(value, stored[key]) if key in stored else value
            for key, value in default.items()
        }
    elif isinstance(default, Enum):
        shaped = type(default)(stored)
    elif type(stored) is not type(default):
        raise ValueError(f"{stored!r} is not like {default!r}")
    result: T = shaped
    return result
