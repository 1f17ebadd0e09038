"""The SQLite file, and what to do when it fails. Whatever happens, the game plays on."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from c64mine.store import schema

T = TypeVar("T")

FILE_NAME = "c64mine.sqlite3"
CANNOT_SAVE = "CANNOT SAVE: DISK FULL OR READ-ONLY"
IN_USE = "CANNOT SAVE: THE STORE IS LOCKED"
NEWER = "CANNOT SAVE: STORE IS A NEWER VERSION"
SET_ASIDE = "THE STORE WAS DAMAGED AND IS SET ASIDE"

_PATIENCE_SECONDS = 2  # for another copy to finish writing


class Database:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._path = folder / FILE_NAME
        self._tell = tell
        self._in_memory = False
        with suppress(OSError):  # opening the file fails next, and says so
            folder.mkdir(parents=True, exist_ok=True)
        self._connection = self._open()

    def read(self, sql: str, *values: object) -> list[Any]:
        return self._attempt(lambda: self._connection.execute(sql, values).fetchall())

    def write(self, sql: str, *values: object) -> int:
        """How many rows it changed."""
        return self.change(lambda connection: connection.execute(sql, values).rowcount)

    def change(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction, which outlives a kill from the moment that this returns."""

        def transaction() -> T:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._attempt(transaction)

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, action: Callable[[], T]) -> T:
        try:
            return action()
        except sqlite3.DatabaseError as error:
            if self._in_memory or not (_is_damage(error) or _is_refusal(error)):
                raise
            with closing(self._connection) as failed:
                rescued = None if _is_damage(error) else self._carry_on(error, failed)
            self._connection = rescued or self._start_afresh()
        return self._attempt(action)

    def _open(self) -> sqlite3.Connection:
        try:
            return _connect(self._path)
        except (schema.NewerStore, sqlite3.DatabaseError) as error:
            if _is_damage(error):
                return self._start_afresh()
            return self._carry_on(error, self._open_to_read())

    def _open_to_read(self) -> sqlite3.Connection | None:
        # Without its log, a store in a read-only folder opens only if declared unchanging.
        has_log = Path(f"{self._path}-wal").exists
        with suppress(sqlite3.Error, OSError):
            how = "mode=ro" if has_log() else "mode=ro&immutable=1"
            return sqlite3.connect(f"{self._path.absolute().as_uri()}?{how}", timeout=0, uri=True)
        return None

    def _start_afresh(self) -> sqlite3.Connection:
        try:
            names = (self._path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
            aside = next(name for name in names if not name.exists())
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
            self._tell(SET_ASIDE)
            return _connect(self._path)
        except (OSError, sqlite3.DatabaseError) as error:
            return self._carry_on(error, None)

    def _carry_on(self, error: Exception, source: sqlite3.Connection | None) -> sqlite3.Connection:
        """A store in memory, holding all that can still be read."""
        self._in_memory = True
        newer = isinstance(error, schema.NewerStore)
        self._tell(
            NEWER if newer else IN_USE if _code(error) == sqlite3.SQLITE_BUSY else CANNOT_SAVE
        )
        if source is not None:
            with closing(source), suppress(schema.NewerStore, sqlite3.DatabaseError):
                schema.version(source)
                memory = sqlite3.connect(":memory:", isolation_level=None)
                source.backup(memory)
                return _prepared(memory)
        return _connect(":memory:")


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
    try:
        schema.version(connection)
        _use_log(connection)
        return _prepared(connection)
    except Exception:
        connection.close()
        raise


def _use_log(connection: sqlite3.Connection) -> None:
    """With a write-ahead log, storing a move takes a tenth of a millisecond and no disk flush."""
    connection.execute("PRAGMA synchronous = NORMAL")
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:  # SQLite does not wait for this one lock by itself
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    schema.migrate(connection)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return _code(error) in codes or isinstance(error, schema.NotOurStore)


def _is_refusal(error: Exception) -> bool:
    """The file or the disk is at fault, not our SQL."""
    return isinstance(error, sqlite3.OperationalError) and _code(error) != sqlite3.SQLITE_ERROR
