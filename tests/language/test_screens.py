"""Tests that every screen is translated, and has room for its text, in every language."""

import re

import pytest

from minesweeper.core.rules.field import LEVELS
from minesweeper.language.choice import language_codes
from minesweeper.plain.commands import Word
from minesweeper.store import Store
from tests.games import lose, store_settings
from tests.language import made_up, tour

REAL = [pytest.param(code, marks=pytest.mark.slow) for code in language_codes()]
# A language's own name, a pause sign, a program's name, and what is typed in plain play.
STAYS_ENGLISH = {"English", "II", "aplay", "ng", *(word.text for word in Word)}
STAYS_ENGLISH |= {"evf", "csv", "zip"}  # The tour's files have these extensions.


@pytest.fixture
def code(request):
    if request.param == made_up.CODE:
        request.getfixturevalue("made_up_language")
    return request.param


def check(visits, code, home):
    visits = list(visits)
    assert len(visits) > 20
    assert [(visit.name, fault) for visit in visits for fault in visit.faults] == []
    if code == made_up.CODE:
        texts = {text.replace(str(home), "") for visit in visits for text in visit.texts}
        english = [text for text in texts if set(re.findall("[A-Za-z]{2,}", text)) - STAYS_ENGLISH]
        assert english == []


@pytest.mark.slow
@pytest.mark.parametrize("code", [made_up.CODE, *REAL], indirect=True)
def test_the_window(code, root, home, repeatable_boards):
    tour.prepare_data_folder(code)
    check(tour.window_tour(root), code, home)


@pytest.mark.parametrize("code", [made_up.CODE, *REAL], indirect=True)
@pytest.mark.parametrize("visits", [tour.terminal_tour, tour.plain_tour])
def test_the_terminal(visits, code, home, repeatable_boards):
    tour.prepare_data_folder(code, games=3)
    check(visits(), code, home)


@pytest.mark.parametrize("code", [made_up.CODE, *language_codes()], indirect=True)
def test_mnemonics_are_unique_in_each_menu_and_dialog(code, root):
    from minesweeper.controller.input.commands import Command
    from tests.language.window_text import menu_entries
    from tests.window.support.driver import WindowDriver

    store_settings(Store(), language=code)
    driver = WindowDriver(root, field=LEVELS["expert"])  # A narrow bar may hide its letters.
    groups = [[letter for _, letter in menu] for menu in menu_entries(driver.window.menus)]
    driver.window.run(Command.PREFERENCES)
    tabs = [driver.dialog.pages.tab(tab) for tab in driver.dialog.pages.tabs()]
    groups.append([tab["text"][int(tab["underline"])].upper() for tab in tabs])
    has_mnemonics = root.tk.call("tk", "windowingsystem") != "aqua"
    driver.window.close()
    if has_mnemonics:
        assert [each for each in groups if len(set(each) - {""}) < len(each)] == []


@pytest.mark.parametrize("code", [made_up.CODE, *REAL], indirect=True)
def test_the_buttons_after_a_loss_fit_under_a_small_board(code, root, repeatable_boards):
    from minesweeper.controller.input.commands import Command
    from tests.language.window_text import WindowText
    from tests.window.support.driver import WindowDriver

    store_settings(Store(), language=code, animations=False)
    driver = WindowDriver(root, zoom=100)
    lose(driver.controller)
    driver.window.refresh()
    driver.until(lambda: Command.REVIEW.label in WindowText(root).texts)
    driver.until(lambda: not WindowText(root).faults)  # The window may have to grow first.
    driver.window.close()


def test_text_that_is_cut_off_or_covered_is_noticed(root):
    from tkinter import ttk

    from tests.language.window_text import WindowText

    root.geometry("300x200")
    ttk.Label(root, text="too narrow a label").place(x=0, y=0, width=30)
    ttk.Label(root, text="past the edge").place(x=280, y=50)
    ttk.Label(root, text="one label").place(x=0, y=100)
    ttk.Label(root, text="another").place(x=20, y=100)
    root.wait_visibility()
    root.update()
    faults = [fault.partition(": ")[2] for fault in WindowText(root).faults]
    assert faults == ["too narrow a label", "past the edge", "one label | another"]
