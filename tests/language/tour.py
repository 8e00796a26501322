"""Visit every screen in one language, and save it: python -m tests.language.tour CODE FOLDER

The window's screens become pictures, with their text in window.txt. Those of the terminal game and
of plain play become terminal.txt and plain.txt. Text that is cut off or overlaps is printed.
The code xx stands for the made-up language of the tests.
"""

import os
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from minesweeper.controller.controller import Controller, Launch
from minesweeper.controller.input.commands import Command
from minesweeper.controller.practice.puzzle import PuzzleActivity
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.places import place_name
from minesweeper.plain.conversation import Conversation
from minesweeper.store import Store
from minesweeper.terminal.drawing import text as terminal_text
from minesweeper.terminal.drawing.canvas import Canvas
from tests.games import Clock, safe_cells, store_settings, wait_until_idle, win
from tests.language import made_up
from tests.language.tour_activities import activities
from tests.players import Habits, analyse_all, fill_history
from tests.screen import virtual_screen
from tests.terminal.support.player import Player


class Visit(NamedTuple):
    """This is what one screen said, and what was wrong with its layout."""

    name: str
    texts: list[str]
    faults: list[str]


def prepare_data_folder(code, games=40):
    """Choose the language, and give the player a past, so that Statistics has much to say."""
    with closing(Store()) as store:
        store_settings(store, language=code, animations=False, show_figures=True)
        fill_history(store, games, Habits(searching=0.1, jumping=0.1))
        analyse_all(store)


def window_tour(root):
    """Yield a `Visit` for each screen of the window, while that screen is still showing."""
    from minesweeper.gui.dialogs.statistics.dialog import PAGES
    from tests.language import tour_dialogs
    from tests.language.window_text import WindowText, menu_entries
    from tests.window.support.driver import WindowDriver

    clock = Clock()
    driver = WindowDriver(root, zoom=200, now=clock)
    window, controller = driver.window, driver.controller

    def visit(name):
        wait_until_idle(controller)
        window.refresh()
        # A puzzle's only other work is to make the next ones, which is slow and does not show.
        if not isinstance(controller.activity, PuzzleActivity):
            driver.until(lambda: controller.activity.ms_to_wake != 0)
        top = driver.dialog if window.dialogs.open else root
        _wait_for_layout(top)
        found = WindowText(top)
        return Visit(name, found.texts, found.faults)

    def wait(seconds):
        clock.seconds += seconds

    def dialog(command):
        window.dialogs.close_all()
        assert window.run(command)
        return driver.dialog

    yield visit("start")
    yield Visit("menus", [label for menu in menu_entries(window.menus) for label, _ in menu], [])
    win(controller, clock, 1)
    window.refresh()
    driver.until(lambda: window.dialogs.open)
    yield visit("name-for-a-best-time")
    window.dialogs.close_all()
    assert controller.activity.play.status == "won"
    yield visit("won")
    for name in "CUSTOM BEST_TIMES LESSONS CHOOSE_PUZZLES HOW_TO_PLAY ABOUT".split():  # noqa: SIM905
        dialog(Command[name])
        yield visit(name.lower())
    dialog(Command.BEST_TIMES)
    yield from map(visit, tour_dialogs.best_times_questions(driver))
    root.clipboard_clear()
    dialog(Command.PASTE)
    yield visit("error")
    pages = dialog(Command.PREFERENCES).pages
    for number, page in enumerate(pages.tabs(), 1):
        pages.select(page)
        yield visit(f"preferences-{number}")
    statistics = dialog(Command.STATISTICS)
    driver.until(lambda: statistics.page is not None)
    for name in PAGES:
        statistics.page_list.buttons[name].invoke()
        driver.until(lambda: statistics.page.winfo_width() > 1 and not statistics.page.is_waiting)
        yield visit(f"statistics-{name}")
    yield from map(visit, tour_dialogs.transfers_and_questions(driver))
    window.dialogs.close_all()
    yield from map(visit, activities(controller, window.run, wait))
    dialog(Command.CALENDAR)
    yield visit("calendar")
    window.close()


def _wait_for_layout(window):
    """Wait until the window manager has given the window the size that it asks for."""
    sizes = []
    while len(sizes) < 4 or len(set(sizes[-4:])) > 1:
        window.update()
        sizes.append((window.winfo_geometry(), window.winfo_reqwidth(), window.winfo_reqheight()))
        time.sleep(0.015)


def terminal_tour():
    """Yield a `Visit` for each screen of the terminal game, in 80 columns and 24 rows."""
    player = Player()
    controller, screens = player.controller, player.ui._screens
    menu = screens.stack[0]

    def visit(name):
        wait_until_idle(controller)
        return Visit(name, *_drawn(player.ui))

    def wait(seconds):
        player.now += seconds

    yield visit("menu")
    player.press("1")
    player.win()
    yield visit("name-for-a-best-time")
    player.press("enter")
    assert controller.activity.play.status == "won"
    yield visit("won")
    for index, item in enumerate(menu._choices()[:-1]):  # The last one quits.
        while screens.stack[-1] is not menu:
            screens.pop()
        controller.new_game()
        menu._chooser.index = index
        yield visit(f"menu-{index}")
        item.action()
        yield visit(f"menu-{index}-chosen")
    screens.pop()
    controller.choose_level("beginner")
    menu.play()
    for name in activities(controller, lambda command: screens.stack[-1].run(command), wait):
        yield visit(name)
    board = screens.stack[-1]
    assert board.run(Command.CALENDAR)
    assert screens.stack[-1] is not board
    yield visit("calendar")
    controller.close()


def _drawn(ui):
    """Draw the terminal's screen. Return its lines, and the texts that did not arrive whole."""
    faults, written = [], []
    put, clip = Canvas.put, terminal_text.clip

    def watched_put(canvas, x, y, text, *others):
        written.append((y, canvas.abilities.spell(text).strip()))
        return put(canvas, x, y, text, *others)

    def watched_clip(text, room):
        kept = clip(text, room)
        if sys._getframe(1).f_code.co_name != "wrap" and kept.strip() != text.strip():
            faults.append(f"wider than its column: {text}")
        return kept

    with ExitStack() as patches:
        patches.enter_context(mock.patch.object(Canvas, "put", watched_put))
        for name, module in list(sys.modules.items()):
            if name.startswith("minesweeper.terminal") and hasattr(module, "clip"):
                patches.enter_context(mock.patch.object(module, "clip", watched_clip))
        lines = str(ui.draw()).split("\n")
    for y, text in written:
        if any(map(str.isalpha, text)) and text not in "".join(lines[y : y + 1]):
            faults.append(f"cut off or covered: {text}")
    return lines, faults


def plain_tour():
    """Yield a `Visit` for each line of a game in plain play, with the answer to it."""
    launch = Launch(field=LEVELS["beginner"], mode=Mode.CLASSIC, seed=2)
    controller = Controller(Store(), launch, terminal=True)
    conversation = Conversation(controller)

    def visit(line):
        return Visit(line, list(conversation.answer(line)), [])

    yield Visit("start", list(conversation.greet()), [])
    yield from map(visit, ["?", "x", "o", "o e5", "a e5", "r 4", "n", "b", "s", *"hhhh"])
    play = controller.activity.play
    mine = place_name(max(play.board.mines))
    yield from map(visit, [f"f {mine}", f"f {mine}", f"o {mine}", "v", "u"])
    for cell in safe_cells(play):
        yield visit(f"o {place_name(cell)}")
    yield from map(visit, ["v", "ng", "q"])
    controller.close()


def _save(visits, path, after_each=lambda number, visit: None):
    with path.open("w", encoding="utf-8") as file:
        for number, visit in enumerate(visits, 1):
            after_each(number, visit)
            print(f"=== {visit.name}", *visit.texts, "", sep="\n", file=file)
            for fault in visit.faults:
                print(f"{path.stem} {visit.name}: {fault}")


def main(code, folder):
    import tkinter as tk

    from PIL import ImageGrab

    def save_picture(number, visit):
        top = root.grab_current() or root
        x, y, menu_bar = top.winfo_rootx(), top.winfo_rooty(), 60
        box = x, max(y - menu_bar, 0), x + top.winfo_width(), y + top.winfo_height()
        ImageGrab.grab(box).save(folder / f"{number:03}-{visit.name}.png")

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if code == made_up.CODE:
            stack.enter_context(made_up.installed(scratch))
        stack.enter_context(virtual_screen())
        root = tk.Tk()
        for name, visits, *after_each in (
            ("window", window_tour(root), save_picture),
            ("terminal", terminal_tour()),
            ("plain", plain_tour()),
        ):
            os.environ["MINESWEEPER_HOME"] = str(scratch / name)
            prepare_data_folder(code)
            _save(visits, folder / f"{name}.txt", *after_each)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
