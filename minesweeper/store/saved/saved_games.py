"""Find a saved game to resume, and count the saved games that have already ended."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress

from minesweeper.core.record.game_file import NewerFormat, SavedGame, is_under_way, parse
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import _
from minesweeper.store.files import disk
from minesweeper.store.ini.scores import counted_games
from minesweeper.store.ini.shared_ini import SharedIni
from minesweeper.store.notices import Notices
from minesweeper.store.saved import save_file
from minesweeper.store.saved.save_file import SaveFile


class SavedGames:
    """This looks through the folder of saved games. It calls `finish` to count an ended one."""

    def __init__(
        self,
        folder: str,
        ini: SharedIni,
        notices: Notices,
        finish: Callable[[SaveFile, SavedGame, GameState], object],
    ) -> None:
        self._folder, self._ini, self._notices, self._finish = folder, ini, notices, finish

    def newest(
        self, wanted: Callable[[Record], bool], day: str
    ) -> tuple[SaveFile, SavedGame] | None:
        """Lock and return the newest wanted game. `day` is a daily board's date, or else empty."""
        for file in reversed(self._files()):
            with ExitStack() as unlock:  # The player may cancel the reading of a long game.
                unlock.callback(file.release)
                game = self._claim_if_playable(file)
                if game and _day_of(game) == day and wanted(game.record):
                    unlock.pop_all()
                    return file, game
        return None

    def days(self) -> set[str]:
        """Return the dates of the saved daily boards."""
        days = set()
        for file in self._files():
            with suppress(OSError, ValueError):
                data = disk.read(file.path)
                if b"daily" in data.lower():  # This spares reading a long game a second time.
                    days.add(_day_of(parse(data)[0]))
        return days - {""}

    def count_ended_games(self) -> None:
        """Count the games that ended but were only saved, oldest first so streaks are right."""
        for file in self._files():
            with suppress(OSError):
                if not is_under_way(disk.read(file.path)) and self._claim_if_playable(file):
                    file.release()

    def _files(self) -> list[SaveFile]:
        ids = save_file.saved_ids(self._folder) if self._ini.is_on_disk else []
        return [SaveFile(self._folder, game_id) for game_id in ids]

    def _claim_if_playable(self, file: SaveFile) -> SavedGame | None:
        """Lock and return the file's game, if it is free and can be continued.

        Otherwise return None. An ended game is counted, and an untouched one is deleted.
        """
        game = None
        with self._notices.writing():
            game = self._load(file) if file.claim() else None
        if game is None:
            file.release()
        elif (play := GameState(game.record.board, game.record.moves)).is_over or game.ended:
            self._finish(file, game, play)
        elif play.first_click is None and set(play.tiles) == {COVERED}:
            file.discard()
        else:
            return game
        return None

    def _load(self, file: SaveFile) -> SavedGame | None:
        """Read a locked file. A damaged one is copied aside, and a useless one is deleted."""
        if not os.path.exists(file.path):
            file.discard()
            return None
        data = disk.read(file.path)
        try:
            game, whole = parse(data)
        except NewerFormat:
            return None
        except ValueError:
            game, whole = None, False
        if not whole:
            copy = file.path + ".damaged"
            disk.replace(copy, data)
            text = _("A saved game was damaged. A copy is at {path}.")
            self._notices.add(copy, text.format(path=copy))
        if game is None or (file.id in self._ini.read(counted_games) and not game.ended):
            file.discard()
            return None
        return game


def _day_of(game: SavedGame) -> str:
    return game.day if game.record.origin is Origin.DAILY else ""
