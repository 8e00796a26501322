"""What a start makes of the saved games: one is played on, and ended ones are counted."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress

from minesweeper.core.record.game_file import NewerFormat, SavedGame, is_under_way, parse
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.tiles import COVERED
from minesweeper.store.files import disk
from minesweeper.store.files.shared_ini import SharedIni
from minesweeper.store.ini.scores import counted_games
from minesweeper.store.notices import Notices
from minesweeper.store.saved import save_file
from minesweeper.store.saved.save_file import SaveFile


class SavedGames:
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
        for slot in reversed(self._slots()):
            if (game := self._take_up(slot)) and _day_of(game) == day and wanted(game.record):
                return slot, game
            slot.release()
        return None

    def days(self) -> set[str]:
        days = set()
        for slot in self._slots():
            with suppress(OSError, ValueError):
                days.add(_day_of(parse(disk.read(slot.path))[0]))
        return days - {""}

    def count_endings(self) -> None:
        """Oldest first, for the streaks' sake."""
        for slot in self._slots():
            with suppress(OSError):
                if not is_under_way(disk.read(slot.path)) and self._take_up(slot):
                    slot.release()

    def _slots(self) -> list[SaveFile]:
        ids = save_file.saved_ids(self._folder) if self._ini.is_on_disk else []
        return [SaveFile(self._folder, game_id) for game_id in ids]

    def _take_up(self, slot: SaveFile) -> SavedGame | None:
        """The slot's game, if it is free and can be played on. An ended one is counted."""
        game = None
        with self._notices.writing():
            game = self._load(slot) if slot.claim() else None
        if game is None:
            slot.release()
        elif (play := GameState(game.record.board, game.record.moves)).is_over or game.ended:
            self._finish(slot, game, play)
        elif play.first_click is None and set(play.tiles) == {COVERED}:
            slot.discard()
        else:
            return game
        return None

    def _load(self, slot: SaveFile) -> SavedGame | None:
        if not os.path.exists(slot.path):
            slot.discard()
            return None
        data = disk.read(slot.path)
        try:
            game, whole = parse(data)
        except NewerFormat:
            return None
        except ValueError:
            game, whole = None, False
        if not whole:
            copy = slot.path + ".damaged"
            disk.replace(copy, data)
            self._notices.say(copy, f"A saved game was damaged. A copy is at {copy}.")
        if game is None or (slot.id in self._ini.read(counted_games) and not game.ended):
            slot.discard()
            return None
        return game


def _day_of(game: SavedGame) -> str:
    return game.day if game.record.origin is Origin.DAILY else ""
