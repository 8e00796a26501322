"""This module makes the files that the monkey opens, and answers its file choosers."""

import os
import zipfile
from contextlib import closing, contextmanager
from pathlib import Path
from tkinter import filedialog
from unittest import mock

from minesweeper import Board
from minesweeper.controller.files.saving import save
from minesweeper.controller.history.backing_up import Backup
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.store import Store
from tests.games import store_settings
from tests.players import fill_history
from tests.playfield import skins
from tests.visits import (
    CARELESS,
    game_with_every_part,
)

FILES = ("a.txt", "a.mbf", "a.evf", "a.rawvf", "a.mine", "a.png", "missing/a.txt", "")
FILES += ("skin.bmp", "skin.bmp", "old/0.evf", "old/1.evf", "old/bad.avf", "a.csv")
FILES += ("parts.evf", "backup.zip")


class MonkeyFiles:
    """This is the folder that the monkey opens files from and saves them to."""

    def __init__(self, folder, random):
        self._folder, self._random, self._next_file = folder, random, None

    def write(self, games):
        """Write the files to choose from. Return the ids of the games in another computer's zip."""
        folder = self._folder
        skins.save(skins.plain((40, 90, 140)), Path(folder, "skin.bmp"))
        os.mkdir(os.path.join(folder, "old"))
        for number in range(4):
            save(os.path.join(folder, "old", f"{number}.evf"), _short_replay(number))
        Path(folder, "old", "bad.avf").write_bytes(b"4abc")
        with closing(Store(os.path.join(folder, "other"))) as other:
            ids = fill_history(other, games, CARELESS, seed=1)
            store_settings(other, name="Other")  # A backup with no INI file counts as damaged.
            list(Backup(other, os.path.join(folder, "other.zip")).steps())
        return ids

    def new_replay(self):
        """Write a replay by a player whom the game has not met, and return the file's name."""
        number = self._random.randrange(10**6)
        save(os.path.join(self._folder, "new.evf"), _short_replay(number, f"扫雷 {{{number}}}"))
        return "new.evf"

    @contextmanager
    def choosing(self, name):
        """Answer the file chooser with this name, for the length of the block."""
        if name == "parts.evf":
            save(os.path.join(self._folder, name), game_with_every_part())
        self._next_file = name
        try:
            yield
        finally:
            self._next_file = None

    def answering_choosers(self):
        """Return a context in which every file chooser answers at once."""

        def choose(**_options):
            return os.path.join(self._folder, self._next_file or self._random.choice(FILES))

        return mock.patch.multiple(
            filedialog,
            askopenfilename=choose,
            asksaveasfilename=choose,
            askopenfilenames=lambda **_options: (choose(), choose()),
            askdirectory=lambda **_options: os.path.join(self._folder, "old"),
        )

    def delete_backups(self):
        """Delete the monkey's own backups, which would bring erased games back."""
        for path in list(Path(self._folder).rglob("*")):
            if path.name != "other.zip" and zipfile.is_zipfile(path):
                path.unlink()


def _short_replay(number, player=""):
    board = Board.random(9, 9, 10, start=(4, 4), seed=number)
    cells = (4, 4), (0, 0), (8, 8), min(board.mines)
    moves = tuple(Move(900 * n, Verb.OPEN, cell) for n, cell in enumerate(cells))
    return Record(
        board, tuple(GameState(board, moves).moves), player=player, started=1.6e9 + number
    )
