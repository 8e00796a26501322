"""Keep the replay of each past game in a gzipped file.

A new replay is written to `waiting/`, and moves to the parent folder once its game is in the
database. So a killed process or a locked database loses no game, and a normal start never has to
list the large folder.
"""

from __future__ import annotations

import os
from contextlib import suppress

from minesweeper.core.record.game_file import SavedGame, pack, unpack
from minesweeper.language import Message
from minesweeper.store.files import disk

_SUFFIX = ".game.gz"


class ReplayFiles:
    """This finds, reads and writes replay files by their game's id."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._waiting = os.path.join(folder, "waiting")

    def path(self, game_id: str) -> str | None:
        """Return the path of a game's replay, or None if it has none."""
        paths = self._paths(game_id) if game_id.isalnum() else ()
        return next(filter(os.path.isfile, paths), None)

    def load(self, game_id: str) -> SavedGame:
        """Read a replay, or raise ValueError with a message for the player."""
        if (path := self.path(game_id)) is None:
            raise ValueError(Message("There is no replay of this game."))
        try:
            return unpack(disk.read(path))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            message = Message("{path} cannot be read: {cause}", path=path, cause=cause)
            raise ValueError(message) from None

    def add(self, game_id: str, game: SavedGame) -> None:
        """Write a new replay to `waiting/`."""
        disk.make_folder(self._waiting)
        disk.replace(self._paths(game_id)[0], pack(game), durable=False)

    def rewrite(self, game_id: str, game: SavedGame) -> None:
        """Replace an existing replay, wherever it is."""
        if path := self.path(game_id):
            disk.make_folder(self._waiting)
            disk.replace(path, pack(game), temp_folder=self._waiting)

    def mark_recorded(self, game_id: str) -> None:
        """Move a replay out of `waiting/`, now that its game is in the database."""
        with suppress(OSError):  # Another window moved it, or the next start will.
            os.replace(*self._paths(game_id))

    def remove(self, game_id: str) -> None:
        for path in self._paths(game_id):
            disk.remove(path)

    def waiting(self) -> list[str]:
        """Return the ids of the replays whose games may not be in the database yet."""
        return disk.names(self._waiting, _SUFFIX)

    def recorded(self) -> list[str]:
        """Return the ids of the replays that have left `waiting/`."""
        return disk.names(self._folder, _SUFFIX)

    def remove_leftovers(self) -> None:
        disk.remove_leftovers(self._waiting)

    def _paths(self, game_id: str) -> tuple[str, str]:
        """Return a replay's two possible paths: in `waiting/`, and in the parent folder."""
        name = game_id + _SUFFIX
        return os.path.join(self._waiting, name), os.path.join(self._folder, name)
