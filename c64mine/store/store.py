"""The store's parts, opened together."""

from collections.abc import Callable
from pathlib import Path

from c64mine.store.best_times import BestTimes
from c64mine.store.copies import Copies
from c64mine.store.database import Database
from c64mine.store.games import Games
from c64mine.store.league import League
from c64mine.store.matches import Matches
from c64mine.store.settings import Settings


class Store:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        """`tell` hears of trouble with the file. Such trouble is never raised."""
        self._database = Database(folder, tell)
        self._copies = Copies(folder)
        self.settings = Settings(self._database)
        self.best_times = BestTimes(self._database)
        self.games = Games(self._database, self._copies)
        self.matches = Matches(self._database, self._copies)
        self.league = League(self._database)
        self.matches.disown()

    def close(self) -> None:
        self._database.close()
        self._copies.close()
