"""Games under way: a file each, which belongs to the one window that holds its lock."""

from __future__ import annotations

import os
import time

from minesweeper.store import disk
from minesweeper.core.gamefile import SavedGame, dump, parse

_SUFFIX = ".game"


def new_id() -> str:
    """Unique to a game, and in the order of time when sorted."""
    return f"{time.time_ns() // 1000:014x}{os.urandom(3).hex()}"


def saved_ids(folder: str) -> list[str]:
    return disk.names(folder, _SUFFIX)


class Slot:
    """The place of one game among the saved ones."""

    def __init__(self, folder: str, game_id: str) -> None:
        self.id = game_id
        self.path = os.path.join(folder, game_id + _SUFFIX)
        self._lock_path = os.path.join(folder, game_id + ".lock")
        self._lock: int | None = None
        self._written: SavedGame | None = None

    def claim(self) -> bool:
        """False if another window has this game."""
        if self._lock is None:
            self._lock = disk.try_lock(self._lock_path)
        return self._lock is not None

    def load(self) -> tuple[SavedGame, bool]:
        return parse(disk.read(self.path))

    def save(self, game: SavedGame) -> None:
        # Forgotten first, so that a failed append is followed by a whole new file.
        since, self._written = self._written, None
        if since is not None:
            disk.append(self.path, dump(game, since))
        elif self.claim():
            disk.replace(self.path, dump(game), durable=False)
        self._written = game

    def release(self) -> None:
        """Leave the game for a later start."""
        if self._lock is not None:
            os.close(self._lock)
        self._lock = self._written = None

    def discard(self) -> None:
        if self._lock is not None:
            disk.remove(self.path)
            self.release()
            disk.remove(self._lock_path)
