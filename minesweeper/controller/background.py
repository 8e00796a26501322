"""Do the work that waits until the player is idle: first recovery, then analysing past games."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from minesweeper.store import Store

if TYPE_CHECKING:
    from minesweeper.controller.statistics.analyser import Analyser

_SLICE_SECONDS = 0.008


class BackgroundWork:
    """This does that work in short steps. Call `step` while `is_pending`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._recovery: Iterator[object] | None = store.recover()
        self._analyser: Analyser | None = None

    @property
    def analyser(self) -> Analyser:
        """The analyser of past games. It is loaded at first use, to keep start-up quick."""
        if self._analyser is None:
            from minesweeper.controller.statistics.analyser import Analyser

            self._analyser = Analyser(self._store.history)
        return self._analyser

    @property
    def is_pending(self) -> bool:
        if self._recovery is not None:
            return True
        has_games = os.path.isdir(os.path.join(self._store.folder, "history"))
        return has_games and not self._store.history.error and self.analyser.has_work

    def step(self) -> None:
        if self._recovery is None:
            self.analyser.work(_SLICE_SECONDS)
            return
        try:
            next(self._recovery)
        except StopIteration:
            self._recovery = None

    def close(self) -> None:
        if self._analyser is not None:
            self._analyser.close()
