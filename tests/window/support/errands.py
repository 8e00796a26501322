"""This module leads the monkey to the screens that random input would seldom reach."""

from tkinter import ttk

from minesweeper.coach.puzzles.topics import TOPICS
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED
from minesweeper.gui.dialogs.statistics.dialog import PAGES
from minesweeper.gui.input.long_press import LONG_PRESS_SECONDS
from minesweeper.language import _, pgettext
from tests.games import safe_cells
from tests.visits import TURNS
from tests.window.support.driver import unwrapped


class Errands:
    """An errand is a generator that yields after each step. The monkey may drop it at any step."""

    def __init__(self, monkey):
        self._monkey, self._driver, self._random = monkey, monkey.driver, monkey.random
        self._window, self._controller = monkey.window, monkey.window.controller
        self._waiting, self._topics = [], []

    def take(self):
        """Start the next errand. All of them are run before any is repeated."""
        if not self._waiting:
            self._waiting = [
                *(self._review, self._statistics, self._remove, self._back_up, self._import),
                *(self._long_press, self._undo_new_game, self._change_language, self._import),
                self._calendar,
                *[self._puzzles] * 6,
            ]
            self._random.shuffle(self._waiting)
        return self._waiting.pop()()

    def choose_language(self, code):
        self._window.run(Command.PREFERENCES)
        index = list(self._controller.language.choices()).index(code)
        self._driver.dialog.languages.choices.invoke(index)
        self._driver.root.update()

    def _change_language(self):
        yield self.choose_language(self._random.choice(list(self._controller.language.choices())))
        yield self._driver.key("Escape")

    def _wait(self):
        self._driver.until(lambda: not self._controller.activity.busy)

    def _review(self):
        with self._monkey.files.choosing("parts.evf"):
            yield self._window.run(Command.OPEN_FILE)
        self._driver.until(
            lambda: self._window.review and self._controller.activity.analysis.is_done
        )
        for _part in TimePart:
            yield self._window.run(Command.NEXT_PART)
        body = self._window.review.side.body
        for area in self._random.sample(body.areas, min(len(body.areas), 4)):
            x, y = self._random.randrange(body.right), area.top + 2 - int(body.canvasy(0))
            yield body.event_generate("<ButtonPress-1>", x=x, y=y)

    def _puzzles(self):
        self._topics = self._topics or self._random.sample(list(TOPICS), len(TOPICS))
        topic = self._topics.pop()
        yield self._window.run(Command.CHOOSE_PUZZLES)
        self._select(self._driver.dialog.rows, list(TOPICS).index(topic))
        yield self._driver.press(_("Start"))
        for _turn in range(TURNS.get(topic, 1)):
            self._wait()
            scene = self._controller.activity.scene()
            if covered := [index for index, tile in enumerate(scene.tiles) if tile == COVERED]:
                self._monkey.skip_time(20)  # A Sprint is then over in a few turns.
                yield self._driver.click(scene.field.cell_at(self._random.choice(covered)))
            yield self._window.run(Command.HINT)
            if topic in TURNS:
                yield self._window.run(Command.NEXT)
        if topic not in TURNS:
            yield self._window.run(Command.BACK)

    def _calendar(self):
        yield self._window.run(Command.DAILY)
        self._wait()
        yield self._window.run(Command.CALENDAR)

    def _start_game(self):
        self._controller.choose_mode(self._random.choice(list(Mode)))
        yield self._window.run(Command.BEGINNER)
        yield self._window.run(Command.NEW)
        yield self._driver.click((4, 4))
        self._wait()

    def _long_press(self):
        yield from self._start_game()
        settings, play = self._controller.store.settings, self._controller.activity.play
        before, settings.one_button = settings.one_button, True
        if (cell := next(safe_cells(play), None)) and not self._window.dialogs.open:
            before_press = self._controller.activity.scene().tiles
            self._driver.point(cell)
            self._driver.down("L")
            self._monkey.skip_time(LONG_PRESS_SECONDS)
            self._driver.until(lambda: self._controller.activity.scene().tiles != before_press)
            self._driver.up("L")
            self._monkey.visits["a long press"] += 1
        settings.one_button = before

    def _undo_new_game(self):
        yield from self._start_game()
        yield self._window.run(Command.NEW)
        yield self._window.run(Command.UNDO)

    def _open_statistics(self, page):
        self._window.run(Command.STATISTICS)
        dialog = self._driver.dialog
        self._driver.until(lambda: dialog.page is not None)
        dialog.page_list.buttons[page].invoke()
        return dialog

    def _statistics(self):
        dialog = self._open_statistics("overview")
        for name in self._random.sample(list(PAGES), len(PAGES)):
            yield dialog.page_list.buttons[name].invoke()
        dialog.page_list.buttons["games"].invoke()
        for menu in dialog.page.results, dialog.page.flags, dialog.periods:
            yield self._monkey.operate(menu)

    def _remove(self):
        page = self._open_statistics("games").page
        yield
        if page.rows.get_children():
            yield self._select(page.rows, 0)
            yield self._driver.press(_("Remove..."))
            yield self._press(pgettext("button", "Remove"))

    def _back_up(self):
        self._open_statistics("overview")
        with self._monkey.files.choosing("backup.zip"):
            yield self._press(_("Back Up..."))
        dialog = self._driver.dialog
        self._driver.until(lambda: not dialog.bar.winfo_manager())
        assert unwrapped(dialog.status.cget("text")) == unwrapped(dialog._job.summary)
        self._monkey.visits["a backup written"] += 1

    def _import(self):
        self._open_statistics("games")
        yield self._press(_("Import..."))
        name = self._random.choice(("backup.zip", "other.zip", self._monkey.files.new_replay()))
        with self._monkey.files.choosing(name):
            yield self._press(_("Files..."))
        dialog = self._driver.dialog
        self._driver.until(lambda: dialog._steps is None)
        if name.endswith(".zip") and not dialog._job.failures:
            self._monkey.visits["a backup imported"] += 1
        yield self._driver.key("Escape")

    def _select(self, table, index):
        row = table.get_children()[index]
        table.focus(row)
        table.selection_set(row)

    def _press(self, text):
        (button,) = (each for each in self._driver.find(ttk.Button) if each.cget("text") == text)
        self._monkey.operate(button)
