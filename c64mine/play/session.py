"""A game in progress: its position, its clock, and its journal in the store."""

from dataclasses import replace
from typing import Generic

from c64mine.chance import Chance
from c64mine.rules.minefield import Minefield
from c64mine.rules.moves import Hint, Move, TimedMove, Wait
from c64mine.rules.record import Game, Record
from c64mine.store.games import LEFT, Games

SAVE_CLOCK_EVERY_MS = 500


class Journal:
    """Where one game is written. It enters the store with its first move or tick."""

    def __init__(self, games: Games, match: int | None = None, game: int | None = None) -> None:
        self.games, self.match, self.game = games, match, game


class Session(Generic[Game]):
    """`now` is the host's time. `time` is milliseconds of play, which stand still in a pause."""

    def __init__(self, record: Record[Game], journal: Journal | None) -> None:
        self.game: Game = record.end()
        self.about = record.about
        self._record: Record[Game] = record
        self._journal = journal
        self._moves: list[TimedMove] = list(record.moves)
        self._stopped_at = self._saved_at = self.game.time
        self._zero: int | None = None  # while the clock runs: the host's time when it read 0

    @property
    def record(self) -> Record[Game]:
        return replace(self._record, moves=tuple(self._moves))

    @property
    def running(self) -> bool:
        return self._zero is not None

    def time(self, now: int) -> int:
        return self._stopped_at if self._zero is None else max(now - self._zero, self.game.time)

    def resume(self, now: int) -> None:
        if not self.running and not self.game.state.over:
            self._zero = now - self._stopped_at

    def pause(self, now: int) -> None:
        if self.running:
            self._stopped_at, self._zero = self.time(now), None
            self._save_clock(self._stopped_at)

    def tick(self, now: int) -> None:
        if self.running and self.time(now) >= self._saved_at + SAVE_CLOCK_EVERY_MS:
            self._save_clock(self.time(now))

    def note_hint(self, now: int) -> None:
        self._make(self.time(now), Hint())

    def give_up(self) -> None:
        if self._journal and self._journal.game is not None and not self.game.state.over:
            last = self._stopped_at, Wait()
            self._journal.games.add_move(self._journal.game, len(self._moves), last, LEFT, None)

    @property
    def last_move(self) -> Move:
        return self._moves[-1][1]

    def before_last_move(self) -> Game:
        return replace(self._record, moves=tuple(self._moves[:-1])).end()

    def _taken_back(self) -> tuple[Record[Game], Journal | None]:
        """A new game: the same moves without the fatal one, then a hint."""
        record = replace(self._record, moves=(*self._moves[:-1], (self.game.time, Hint())))
        journal = self._journal and Journal(self._journal.games, self._journal.match)
        if journal:
            journal.game = journal.games.begin(record, journal.match)
        return record, journal

    def _chance(self, stream: str) -> Chance:
        """Its own for each move, so that a resumed game goes on as it would have."""
        return Chance(self.about.get("seed", 0), f"{stream} {len(self._moves)}")

    def _make(self, time: int, move: Move) -> None:
        """Stored before it is shown."""
        if self.game.state.over:
            return
        game = self.game.play(time, move)
        if self._journal:
            ending = game.state if game.state.over else None
            winner = game.winner if isinstance(game, Minefield) else None
            stored = self._stored(self._journal)
            self._journal.games.add_move(stored, len(self._moves), (time, move), ending, winner)
        self.game, self._saved_at = game, time
        self._moves.append((time, move))
        if game.state.over:
            self._stopped_at, self._zero = time, None

    def _save_clock(self, time: int) -> None:
        self._saved_at = time
        if self._journal:
            self._journal.games.set_clock(self._stored(self._journal), time)

    def _stored(self, journal: Journal) -> int:
        if journal.game is None:
            journal.game = journal.games.begin(self.record, journal.match)
        return journal.game
