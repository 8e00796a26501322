"""This module is a monkey test: it sends seeded random input to the real window.

The tests run it briefly. A long run lists the places it visited, and fails if it missed one:
python -m tests.window.support.monkey [STEPS] [SEED] [--language CODE]
"""

import random
import time
import tkinter as tk
import weakref
from collections import Counter
from contextlib import closing
from tkinter import ttk

from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.mode import Origin
from minesweeper.gui.dialogs.framework.dropdown import Dropdown
from minesweeper.gui.dialogs.statistics.dialog import PAGES, Statistics
from minesweeper.gui.dialogs.statistics.games import _RESET
from minesweeper.gui.input.gesture import State
from minesweeper.language import _, choice, pgettext
from minesweeper.store import Store
from minesweeper.store.ini.scores import CATEGORIES
from tests.games import safe_cells
from tests.screen import virtual_screen
from tests.visits import (
    ACTIVITY_PLACES,
    Visits,
    give_a_past,
    long_run,
    run_and_report,
)
from tests.window.support.driver import CONTROL, SHIFT, WindowDriver, descendants, unwrapped
from tests.window.support.errands import Errands
from tests.window.support.monkey_files import MonkeyFiles

KEYS = """F1 F2 F3 Escape Escape Left Right Up Down Home End space Return f q h h h o p Tab
Control+z Control+z Control+y Control+r Control+plus Control+minus Control+0
m m b t 1 2 3 w a j Delete Control+c Control+v""".split()  # noqa: SIM905
TYPING = ("", "9", "12", "24", "30", "40", "-1", "x", "扫雷 %s {", "9" * 40)
USABLE = (
    *(ttk.Button, ttk.Radiobutton, ttk.Checkbutton),
    *(ttk.Entry, ttk.Treeview, ttk.Notebook, tk.Canvas),
)
PLACES = {
    *ACTIVITY_PLACES,
    *("SeriesActivity", "StudyActivity", "BestTimes", "DailyCalendar", "Preferences"),
    *("ImportDialog", "PlayersDialog", "a backup written", "a backup imported", "an import"),
    *(f"statistics {page}" for page in PAGES),
    *("a filter", "a filter of games", "a game removed", "a long press", "a skin"),
}
_STEPS_IN_ANOTHER_LANGUAGE = 40


class Monkey:
    """A monkey clicks, types and picks menu entries at random. Now and then it runs an errand."""

    def __init__(self, root, seed, folder, language=choice.ENGLISH, past_games=40):
        self.random, self._language = random.Random(seed), language
        self.files = MonkeyFiles(folder, self.random)
        self._past = {*give_a_past(language, past_games), *self.files.write(past_games // 4)}
        self._skipped_seconds = 0
        self.driver = WindowDriver(root, now=lambda: time.perf_counter() + self._skipped_seconds)
        self.window, self._errors = self.driver.window, []
        root.report_callback_exception = lambda _kind, error, _trace: self._errors.append(error)
        self._given_up = weakref.WeakKeyDictionary()
        self.done, self.visits = Counter(), Visits()
        self._errands, self._errand = Errands(self), None
        self._errand_dialog = None
        self._steps_abroad = self._removed = 0
        self._held = set()
        # The monkey counts the games itself, each by its first ending, to check the statistics.
        self._game, self._ended = None, False
        self._counts = Counter()
        self._days_ended = set()
        self._dailies = set()  # First tries, which are in the history but not in the counts.

    def skip_time(self, seconds):
        self._skipped_seconds += seconds

    def run(self, steps):
        with self.files.answering_choosers():
            for _step in range(steps):
                self._step()

    def check(self):
        """Assert that no input is stuck and the statistics add up. Return the games played."""
        driver, self._errand = self.driver, None
        for button in sorted(self._held):
            driver.up(button)
            self._count_games()
        self._held.clear()
        while self.window.dialogs.open:
            driver.key("Escape")
        assert self.window.input._state is State.IDLE and driver.root.grab_current() is None
        for _try in range(2):  # The first may only bring back a game that has waited.
            driver.key("F2")
            self._count_games()
            while self.window.dialogs.open:
                driver.key("Escape")
        driver.click((0, 0), "R")
        assert driver.board[0] == "F" and driver.root.title() == _("Minesweeper")
        # A replaced game is counted only once Undo can no longer bring it back.
        self.window.controller.take_game_to_review()
        driver.until(lambda: not driver.timers)
        store = Store()
        for table in CATEGORIES:
            tally = store.scores()[table.mode][table.level]
            assert tally.played == self._counts[table, "played"], (table, tally, self._counts)
            assert tally.won == self._counts[table, "won"] >= tally.best_streak >= tally.streak
        played = sum(self._counts[table, "played"] for table in CATEGORIES)
        games = list(store.history.games())
        own = sum(not game.imported and game.id not in self._past for game in games)
        assert own + self._removed == played + len(self._dailies), "the history has each game once"
        self.visits.update({"an import" for game in games if game.imported})
        assert not store.take_notices()
        store.close()
        assert not self._errors
        return played

    def _step(self):
        self._steps_abroad += choice.current_language() != self._language
        is_free = not self._held and not self.window.dialogs.open
        if self._errand:
            acts = {self._go_on_with_errand: 1}
        elif is_free and self._steps_abroad > _STEPS_IN_ANOTHER_LANGUAGE:
            acts = {self._restore_language: 1}
        elif self.window.dialogs.open:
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
                self._start_errand: 5,
            }
        (act,) = self.random.choices(list(acts), list(acts.values()))
        act()
        self.done[act.__name__] += 1
        self._count_games()
        self.driver.root.update()
        self._count_games()
        self._note_visits()
        if self._errors:
            raise self._errors[0]

    def _start_errand(self):
        for button in sorted(self._held):
            self._toggle(button)
        if not self.window.dialogs.open:
            self._errand = self._errands.take()
            self._go_on_with_errand()

    def _go_on_with_errand(self):
        # A question that the game asks by itself ends the errand, and so does a change of mind.
        open_dialogs = self.window.dialogs.open
        is_asked = open_dialogs and open_dialogs[-1] is not self._errand_dialog
        if is_asked or self.random.random() < 0.01 or next(self._errand, "done") == "done":
            self._errand = None
        self._errand_dialog = open_dialogs[-1] if open_dialogs else None

    def _restore_language(self):
        self._errands.choose_language(self._language)
        self._steps_abroad = 0

    def _note_visits(self):
        self.visits.note(self.window.controller)
        self.visits.update(["a skin"] if self.window.appearance.skin else [])
        for dialog in self.window.dialogs.open[-1:]:
            self.visits[type(dialog).__name__] += 1
            if (
                isinstance(dialog, Statistics)
                and dialog.page
                and dialog.page.content_frame.place_info()
            ):
                self.visits[f"statistics {dialog.page_list.chosen}"] += 1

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
        self._table = controller.main_game.category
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
        for _move in range(self.random.choice((1, 1, 25))):
            controller = self.window.controller
            play = getattr(controller.activity, "play", controller.main_game.play)
            cell = getattr(controller.activity, "start", None) if play.status == "ready" else None
            cell = cell or next(safe_cells(play), None)
            if cell and not self._held and not self.window.dialogs.open:
                self.driver.click(cell)
                self._count_games()

    def _key(self):
        key = self.random.choice(KEYS)
        focus = self.window.dialogs.top.focus_lastfor()
        if isinstance(focus, ttk.Button) and key in ("space", "Return"):
            self._note_what_is_erased(focus.cget("text"))
        if not isinstance(focus, Dropdown) or key == "Escape":
            self.driver.key(key)

    def _menu(self):
        menu = self.window.menus
        while True:
            self.driver.root.tk.eval(menu.cget("postcommand"))
            index = self.random.randrange(menu.index("end") + 1)
            if menu.type(index) != "cascade":
                break
            menu = self.driver.root.nametowidget(menu.entrycget(index, "menu"))
        if menu.type(index) != "separator" and not _is_exit(menu.entrycget(index, "label")):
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
        usable = [w for w in widgets if isinstance(w, USABLE) and w.winfo_viewable()]
        if usable:
            self.operate(self.random.choice(usable))

    def operate(self, widget):
        if isinstance(widget, ttk.Notebook):
            widget.select(self.random.choice(widget.tabs()))
        elif isinstance(widget, Dropdown):  # Posting its menu would wait for a person.
            if isinstance(top := widget.winfo_toplevel(), Statistics):
                self.visits["a filter of games" if widget in top.page.filters else "a filter"] += 1
            widget.choices.invoke(self.random.randrange((widget.choices.index("end") or 0) + 1))
        elif isinstance(widget, (ttk.Button, ttk.Radiobutton, ttk.Checkbutton)):
            self._note_what_is_erased(widget.cget("text"))
            widget.invoke()
        elif isinstance(widget, ttk.Entry):
            widget.delete(0, "end")
            widget.insert(0, self.random.choice(TYPING))
        else:
            x, y = (self.random.randint(0, side) for side in (widget.winfo_width(), 80))
            for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
                if widget.winfo_exists():
                    widget.event_generate(event, x=x, y=y)

    def _note_what_is_erased(self, label):
        """Bring the monkey's own counts up to date, before the button with this label is used."""
        dialogs = self.window.dialogs.open
        if len(dialogs) < 2 or not isinstance(dialogs[-2], Statistics):
            return
        if label == _("Erase") and unwrapped(self.driver.dialog_says()[0]) == unwrapped(_(_RESET)):
            self._counts.clear()
            self._dailies.clear()
            self._removed = 0
            self.files.delete_backups()
        elif label == pgettext("button", "Remove"):
            games = dialogs[-2].page.rows.selected_games()
            self._removed += sum(not game.imported and game.id not in self._past for game in games)
            self.visits["a game removed"] += 1
            self.files.delete_backups()


def _is_exit(label):
    return label.startswith(Command.EXIT.label)


def main():
    def tk_sizes():
        asks = "image names", "info commands", "info globals"
        counts = (len(root.tk.splitlist(root.tk.eval(ask))) for ask in asks)
        return ", {} images, {} commands, {} variables".format(*counts)

    with long_run(20_000) as (options, folder), virtual_screen():
        root = tk.Tk()
        monkey = Monkey(root, options.seed, folder, options.language)
        with closing(monkey.window):
            run_and_report(monkey, options.steps, PLACES, tk_sizes)


if __name__ == "__main__":
    main()
