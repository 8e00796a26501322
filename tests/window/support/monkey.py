"""This module is a monkey test: it sends seeded random input to the real window.

The tests run it briefly. For a long run: python -m tests.window.support.monkey [STEPS] [SEED]
"""

import gc
import os
import random
import sys
import tempfile
import time
import tkinter as tk
import weakref
from collections import Counter
from pathlib import Path
from tkinter import filedialog, ttk
from unittest import mock

from minesweeper import Board
from minesweeper.controller.files.saving import save
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Origin
from minesweeper.gui.dialogs.framework.dropdown import Dropdown
from minesweeper.gui.input.gesture import State
from minesweeper.store import Store
from minesweeper.store.ini.scores import CATEGORIES
from tests.games import safe_cells
from tests.playfield import skins
from tests.screen import virtual_screen
from tests.window.support.driver import CONTROL, SHIFT, WindowDriver, descendants

KEYS = """F1 F2 F3 Escape Escape Left Right Up Down Home End space Return f q h h h o p Tab
Control+z Control+z Control+y Control+r Control+plus Control+minus Control+0
m m b t 1 2 3 w a j Delete Control+c Control+v""".split()  # noqa: SIM905
TYPING = ("", "9", "12", "24", "30", "40", "-1", "x", "扫雷 %s {", "9" * 40)
FILES = ("a.txt", "a.mbf", "a.evf", "a.rawvf", "a.mine", "a.png", "missing/a.txt", "")
FILES += ("skin.bmp", "skin.bmp", "old/0.evf", "old/1.evf", "old/bad.avf", "a.csv")
USABLE = (
    *(ttk.Button, ttk.Radiobutton, ttk.Checkbutton),
    *(ttk.Entry, ttk.Treeview, ttk.Notebook, tk.Canvas),
)


class Monkey:
    """A monkey clicks, types and picks menu entries at random."""

    def __init__(self, driver, seed, folder):
        self.driver, self.window = driver, driver.window
        self.random = random.Random(seed)
        self._given_up = weakref.WeakKeyDictionary()
        self.done = Counter()
        self.seen = set()  # The activities, dialogs and modes that the run has reached.
        self._folder = folder
        skins.save(skins.plain((40, 90, 140)), Path(folder, "skin.bmp"))
        os.mkdir(os.path.join(folder, "old"))
        for number in range(4):
            board = Board.random(9, 9, 10, start=(4, 4), seed=number)
            cells = (4, 4), (0, 0), (8, 8), min(board.mines)
            moves = tuple(Move(900 * n, Verb.OPEN, cell) for n, cell in enumerate(cells))
            record = Record(board, tuple(GameState(board, moves).moves), started=1.6e9 + number)
            save(os.path.join(folder, "old", f"{number}.evf"), record)
        Path(folder, "old", "bad.avf").write_bytes(b"4abc")
        self._held = set()
        # The monkey counts the games itself, each by its first ending, to check the statistics.
        self._game, self._ended = None, False
        self._counts = Counter()
        self._days_ended = set()
        self._dailies = set()  # First tries, which are in the history but not in the counts.

    def run(self, steps):
        def choose(**_):
            return os.path.join(self._folder, self.random.choice(FILES))

        with mock.patch.multiple(
            filedialog,
            askopenfilename=choose,
            asksaveasfilename=choose,
            askopenfilenames=lambda **_: (choose(), choose()),
            askdirectory=lambda **_: os.path.join(self._folder, "old"),
        ):
            for _ in range(steps):
                self._step()

    def check(self):
        """Assert that no input is stuck and the statistics add up. Return the games played."""
        driver = self.driver
        for button in sorted(self._held):
            driver.up(button)
            self._count_games()
        self._held.clear()
        while self.window.dialogs.open:
            driver.key("Escape")
        assert self.window.input._state is State.IDLE and driver.root.grab_current() is None
        for _ in range(2):  # The first may only bring back a game that has waited.
            driver.key("F2")
            self._count_games()
            while self.window.dialogs.open:
                driver.key("Escape")
        driver.click((0, 0), "R")
        assert driver.board[0] == "F" and driver.root.title() == "Minesweeper"
        # A replaced game is counted only once Undo can no longer bring it back.
        self.window.controller.take_game_to_review()
        driver.until(lambda: not driver.timers)
        store = Store()
        for table in CATEGORIES:
            tally = store.scores()[table.mode][table.level]
            assert tally.played == self._counts[table, "played"], table
            assert tally.won == self._counts[table, "won"] >= tally.best_streak >= tally.streak
        played = sum(self._counts[table, "played"] for table in CATEGORIES)
        games = list(store.history.games())
        own = sum(not game.imported for game in games)
        assert own == played + len(self._dailies), "the history has each game once"
        self.seen |= {"an import" for game in games if game.imported}
        assert not store.take_notices()
        return played

    def _step(self):
        if self.window.dialogs.open:
            acts = {self._use_dialog: 12, self._key: 2}
        else:
            acts = {
                self._good_move: 30,
                self._click: 12,
                self._button: 14,
                self._key: 22,
                self._command: 6,
                self._menu: 4,
                self._use_panel: 8
                * bool(self.window.review or self.window.controller.caption().buttons),
                self._resize: 1,
                self._wait: 1,
            }
        (act,) = self.random.choices(list(acts), list(acts.values()))
        act()
        self.done[act.__name__] += 1
        self._count_games()
        self.driver.root.update()
        self._count_games()
        self._note_what_is_seen()

    def _note_what_is_seen(self):
        controller = self.window.controller
        self.seen |= {
            type(each).__name__ for each in (controller.activity, *self.window.dialogs.open)
        }
        self.seen |= (
            {controller.main_game.table.mode.label} if controller.main_game.is_dealt else set()
        )
        self.seen |= {"a skin"} if self.window.appearance.skin else set()
        if any(controller.store.settings.keys_of(command.id) for command in Command):
            self.seen.add("other keys")

    def _count_games(self):
        controller = self.window.controller
        if self._game is not controller.main_game.game:
            if self._game is not None and self._game.play.first_click is not None:
                self._given_up[self._game] = self._table, self._ended
                self._count_game(won=False)
            self._game, self._ended = controller.main_game.game, False
            if self._game in self._given_up:  # Undo has brought it back, so it was no loss.
                table, self._ended = self._given_up.pop(self._game)
                if not self._ended and self._game.conditions.origin.counts:
                    self._counts[table, "played"] -= 1
        self._table = controller.main_game.table
        activities = controller.main_game, *controller._stack
        for game in [each.game for each in activities if isinstance(each, GameActivity)]:
            if game.conditions.origin is Origin.DAILY and game.play.is_over:
                self._dailies |= {game.setup.day} - self._days_ended
                self._days_ended.add(game.setup.day)
        if self._game.play.is_over:
            self._count_game(won=self._game.play.status == "won")

    def _count_game(self, won):
        if not self._ended and self._game.conditions.origin.counts:
            self._counts[self._table, "played"] += 1
            self._counts[self._table, "won"] += won
        self._ended = True

    def _point_anywhere(self):
        playfield = self.driver.playfield
        sides = playfield.winfo_width(), playfield.winfo_height()
        self.driver.point_at(*(self.random.randint(-10, side + 10) for side in sides))

    def _toggle(self, button):
        if button in self._held:
            self.driver.up(button)
        else:
            self.driver.down(button, self.random.choice([SHIFT, CONTROL] + [0] * 14))
        self._held ^= {button}
        self._count_games()

    def _button(self):
        self._point_anywhere()
        self._toggle(self.random.choice(sorted(self._held) * 3 + ["L", "M", "R"]))

    def _click(self):
        self._point_anywhere()
        for button in self.random.choice("LLRM") * 2:
            self._toggle(button)

    def _good_move(self):
        """Open safe cells. Random clicks alone would never win a game."""
        for _ in range(self.random.choice((1, 1, 25))):
            controller = self.window.controller
            play = getattr(controller.activity, "play", controller.main_game.play)
            cell = getattr(controller.activity, "start", None) if play.status == "ready" else None
            cell = cell or next(safe_cells(play), None)
            if cell and not self._held and not self.window.dialogs.open:
                self.driver.click(cell)
                self._count_games()

    def _key(self):
        key = self.random.choice(KEYS)
        if not isinstance(self.window.dialogs.top.focus_lastfor(), Dropdown) or key == "Escape":
            self.driver.key(key)

    def _menu(self):
        menu = self.window.menus
        while True:
            self.driver.root.tk.eval(menu.cget("postcommand"))
            index = self.random.randrange(menu.index("end") + 1)
            if menu.type(index) != "cascade":
                break
            menu = self.driver.root.nametowidget(menu.entrycget(index, "menu"))
        if menu.type(index) != "separator" and menu.entrycget(index, "label") != "Exit":
            menu.invoke(index)

    def _command(self):
        self.window.run(self.random.choice([each for each in Command if each is not Command.EXIT]))

    def _resize(self):
        self.driver.root.geometry(f"{self.random.randint(50, 1300)}x{self.random.randint(50, 900)}")

    def _wait(self):
        time.sleep(0.03)

    def _use_panel(self):
        review = self.window.review
        bars = (self.window.caption, *((review.bar, review.side) if review else ()))
        self._use([widget for bar in bars for widget in descendants(bar)])

    def _use_dialog(self):
        self._use(list(descendants(self.driver.dialog)))

    def _use(self, widgets):
        """Operate one of the widgets at random."""
        buttons = ttk.Button, ttk.Radiobutton, ttk.Checkbutton
        usable = [w for w in widgets if isinstance(w, USABLE) and w.winfo_viewable()]
        widget = self.random.choice(usable or [None])
        if widget is None:
            return
        if isinstance(widget, ttk.Notebook):
            widget.select(self.random.choice(widget.tabs()))
        elif isinstance(widget, Dropdown):  # Posting its menu would wait for a person.
            widget.choices.invoke(self.random.randrange((widget.choices.index("end") or 0) + 1))
        elif _text(widget) == "Remove":  # The checks expect every game to stay in the history.
            self.driver.key("Escape")
        elif isinstance(widget, buttons):
            erases = _text(widget) == "Erase"
            if erases and "statistics" in self.driver.dialog_says()[0]:
                self._counts.clear()
                self._dailies.clear()
            widget.invoke()
        elif isinstance(widget, ttk.Entry):
            widget.delete(0, "end")
            widget.insert(0, self.random.choice(TYPING))
        else:
            x, y = (self.random.randint(0, side) for side in (widget.winfo_width(), 80))
            for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
                if widget.winfo_exists():
                    widget.event_generate(event, x=x, y=y)


def _text(widget):
    return widget.cget("text") if isinstance(widget, ttk.Button) else ""


def footprint(root):
    """Return what must not grow in a long run: megabytes, images, Tcl commands and objects."""
    gc.collect()
    with open("/proc/self/statm", encoding="ascii") as file:
        megabytes = int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    counts = (len(root.tk.splitlist(root.tk.eval(ask))) for ask in ("image names", "info commands"))
    return megabytes, *counts, len(gc.get_objects())


def main(steps=20_000, seed=1):
    with virtual_screen(), tempfile.TemporaryDirectory() as folder:
        os.environ["MINESWEEPER_HOME"] = os.path.join(folder, "home")
        root, errors = tk.Tk(), []
        root.report_callback_exception = lambda kind, error, trace: errors.append(error)
        monkey = Monkey(WindowDriver(root), seed, folder)
        for tenth in range(1, 11):
            monkey.run(steps // 10)
            if errors:
                raise errors[0]
            games = monkey.check()
            sizes = "{:.1f} MB, {} images, {} commands, {} objects".format(*footprint(root))
            print(f"{tenth * steps // 10:6} steps: {games} games counted, {sizes}", flush=True)
        print(dict(monkey.done), sorted(monkey.seen), sep="\n")
        monkey.window.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
