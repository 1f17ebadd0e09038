"""What the adviser knows of a player: their latest games, each studied once."""

import json
from contextlib import suppress
from dataclasses import asdict

from c64mine.errors import UserError
from c64mine.play.adviser import Habits, observe
from c64mine.rules.minefield import Minefield
from c64mine.store.settings import shaped_like
from c64mine.store.store import Store

GAMES_REMEMBERED = 30


def history(store: Store, name: str) -> list[Habits]:
    """Newest first."""
    habits = []
    for game, place, studied in store.league.latest_games(name, GAMES_REMEMBERED):
        with suppress(UserError, ValueError, TypeError):  # a damaged record teaches nothing
            habits.append(
                shaped_like(Habits(), json.loads(studied))
                if studied
                else _study(store, game)[place]
            )
    return habits


def _study(store: Store, game: int) -> tuple[Habits, ...]:
    seen = observe(store.games.load(game).of(Minefield))
    for place, habits in enumerate(seen):
        store.league.note_habits(game, place, json.dumps(asdict(habits)))
    return seen
