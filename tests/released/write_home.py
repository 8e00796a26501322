"""This script plays some games with release 1.0, and records what that release says it stored.

It uses that release's internals, so it runs with no other commit.
"""

import os
import shutil
import time

from minesweeper.core.field import Field
from minesweeper.core.tiles import COVERED
from questions import HERE, command, write_json

from minesweeper import formats
from minesweeper.controller import Controller, Launch
from minesweeper.core.record import Press
from minesweeper.store import Store

HOME, FILES = HERE / "home", HERE / "files"
SETTINGS = {  # These are all the settings of 1.0, and none is at its default.
    "level": "intermediate",
    "custom_height": 11,
    "custom_width": 13,
    "custom_mines": 21,
    "marks": False,
    "left_click_chords": True,
    "no_guess": True,
    "terminal_no_guess": False,
    "name": "Zoë 扫雷 %=;",
    "sound": True,
    "animations": False,
    "theme": "dark",
    "mine_look": "crystal",
    "flag_look": "pin",
    "zoom": 150,
    "window_x": 120,
    "window_y": 90,
    "maximised": True,
    "dark_desktop": True,
}
GAMES = [  # Mode, level, player, and what happens after the first few moves.
    ("classic", "beginner", "Ann", "win"),
    ("classic", "beginner", "Ann", "lose"),
    ("classic", "beginner", "Jörg", "win"),
    ("classic", "beginner", "Jörg", "hint win"),
    ("classic", "expert", "Ann", "abandon"),
    ("classic", "expert", "Ann", "lose undo win"),
    ("classic", "custom", "Ann", "win"),
    ("no-guess", "beginner", "=Ann", "win"),
    ("no-guess", "expert", "Ann", "lose"),
    ("no-guess", "intermediate", "Ann", "abandon"),
    ("no-guess", "intermediate", SETTINGS["name"], "win"),
]


class ScriptedPlayer:
    """This plays games through the controller, on a clock of its own."""

    def __init__(self):
        self.seconds = 0.0
        self.store = Store(str(HOME))
        self.controller = Controller(self.store, Launch(), now=lambda: self.seconds)

    def do(self, move, cell):
        """Let some time pass, point at the cell, and make the move."""
        self.seconds += 0.437
        self.controller.game.point(16 * cell[0] + 8, 16 * cell[1] + 8, Press(0))
        move(cell)

    def covered(self, mined):
        """Return the covered cells that have a mine, or those that have none."""
        play = self.controller.play
        cells = (i for i in range(play.field.area) if (i in play.board.mined) == mined)
        return (play.field.cell_at(index) for index in cells if play.tiles[index] == COVERED)

    def begin(self, mode, level, player):
        """Start a game, and make a few moves of every kind."""
        controller = self.controller
        self.store.remember(name=player)
        controller.set_no_guess(mode == "no-guess")
        controller.choose_level(level)
        controller.open(controller.field.centre)
        while controller.busy:
            controller.work(1)
        self.do(controller.mark, next(self.covered(mined=True)))
        self.do(controller.chord, controller.field.centre)
        self.do(controller.open, next(self.covered(mined=False)))
        assert controller.game.is_under_way, "won by chance: run this again"

    def win(self):
        for cell in self.covered(mined=False):
            self.do(self.controller.open, cell)

    def lose(self):
        self.do(self.controller.open, next(self.covered(mined=True)))

    def play(self, mode, level, player, story):
        """Play one game by the steps in `story`. Return what to expect of it, and its record."""
        self.begin(mode, level, player)
        game, first_ending = self.controller.game, None
        for step in story.split():
            (getattr(self, step, None) or getattr(self.controller, step))()
            if step != "hint":
                first_ending = first_ending or game.record
        self.controller.new_game()
        formats.save(str(FILES / "last.rawvf"), first_ending)
        info = command(f"info {FILES / 'last.rawvf'} --json")["json"]
        time.sleep(1)  # The history stores dates in whole seconds.
        return {"mode": mode, "board": str(first_ending.board), "info": info}, first_ending

    def abandon(self):
        self.controller.new_game()


def main():
    for folder in (HOME, FILES):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    os.environ["MINESWEEPER_HOME"] = str(HOME)
    scripted = ScriptedPlayer()
    controller, store = scripted.controller, scripted.store
    assert all(SETTINGS[key] != default for key, default in store.settings._asdict().items())
    store.import_times({"expert": ("From winmine", 187)})
    controller.choose_custom(Field(13, 11, 21))
    games, records = zip(*(scripted.play(*game) for game in GAMES), strict=True)
    (FILES / "last.rawvf").unlink()
    for name, number in {"won.evf": 2, "lost.rawvf": 1, "left.evf": 9, "board.mbf": 6}.items():
        formats.save(str(FILES / name), records[number])

    scripted.begin("no-guess", "intermediate", SETTINGS["name"])
    scripted.seconds += 41
    under_way = {"board": str(controller.play.board), "position": str(controller.play.position)}
    store.remember(**SETTINGS)
    controller.close()
    under_way["ms"] = controller.game.ms
    scores = command("scores --json")["json"]
    said = {"settings": SETTINGS, "scores": scores, "games": games, "under_way": under_way}
    write_json("home.json", said)


if __name__ == "__main__":
    main()
