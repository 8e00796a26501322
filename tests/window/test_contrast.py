"""These tests measure the contrast of every text around the board, in screenshots."""

import re
import tkinter as tk
from tkinter import ttk

import pytest

from minesweeper.gui.theme.themes import THEMES
from minesweeper.store import Store
from tests.games import store_settings
from tests.playfield.screenshots import contrast, screenshot
from tests.window.support.driver import descendants


def words_of(text):
    """Yield each word of a Text widget that is in view, with its box."""
    for word in re.finditer(r"\w\w+", text.get("1.0", "end")):
        first, last = (text.bbox(f"1.0+{at}c") for at in (word.start(), word.end() - 1))
        if first and last and first[1] == last[1] and first[3] > 10:
            yield word[0], (first[0], first[1], last[0] + last[2], last[1] + last[3])


def texts_in(widget):
    """Yield each text that a widget draws itself, with its box in the widget."""
    if isinstance(widget, tk.Text):
        yield from words_of(widget)
    elif isinstance(widget, tk.Canvas):
        for item in widget.find_all():
            if widget.type(item) == "text" and (box := widget.bbox(item)):
                x, y = int(widget.canvasx(0)), int(widget.canvasy(0))
                shown = box[0] - x, box[1] - y, box[2] - x, box[3] - y
                if shown[1] >= 0 and shown[3] <= widget.winfo_height():
                    yield widget.itemcget(item, "text"), shown
    elif isinstance(widget, (tk.Label, ttk.Label, ttk.Button, ttk.Radiobutton, ttk.Checkbutton)):
        inset = 3 if isinstance(widget, ttk.Button) else 0  # Leave out its border.
        size = widget.winfo_width() - inset, widget.winfo_height() - inset
        yield str(widget.cget("text")), (inset, inset, *size)


def contrasts(window, with_greyed):
    """Return the contrast between each text's strongest pixel and its usual background."""
    picture, found = screenshot(window), {}
    for widget in descendants(window):
        is_greyed = isinstance(widget, ttk.Widget) and widget.instate(["disabled"])
        is_shown = widget.winfo_viewable() and widget.winfo_toplevel() is window
        if not is_shown or (is_greyed and not with_greyed):
            continue
        x, y = (
            widget.winfo_rootx() - window.winfo_rootx(),
            widget.winfo_rooty() - window.winfo_rooty(),
        )
        for text, (left, top, right, bottom) in texts_in(widget):
            if text.strip():
                counts = picture.crop((x + left, y + top, x + right, y + bottom)).getcolors(1 << 20)
                colours = ["#" + bytes(colour[:3]).hex() for _count, colour in sorted(counts)]
                ratio = max(contrast(colour, colours[-1]) for colour in colours)
                found[text] = min(ratio, found.get(text, ratio))
    return found


def assert_readable(driver, theme, window, *expected):
    driver.settle()
    found = contrasts(window, with_greyed=theme == "contrast")
    wanted = 7 if theme == "contrast" else 4.5
    assert {text: round(ratio, 1) for text, ratio in found.items() if ratio < wanted} == {}
    assert set(expected) <= set(found)


@pytest.mark.parametrize(
    ("theme", "desktop"),
    [
        *((theme, "light") for theme in THEMES),
        *(
            pytest.param(theme.name, "dark", marks=pytest.mark.slow)
            for theme in THEMES.values()
            if not theme.dark
        ),
    ],
)
def test_the_text_of_a_game_a_review_and_a_lesson(open_driver, monkeypatch, theme, desktop):
    store_settings(Store(), show_figures=True, dark_desktop=desktop == "dark")
    monkeypatch.setenv("GTK_THEME", desktop)
    driver = open_driver(theme=theme, zoom=300)
    root = driver.root
    driver.click((4, 4))
    driver.key("h", "h", "h")
    assert_readable(driver, theme, root, "help", "H")
    assert driver.window.palette.is_dark == (desktop == "dark" or THEMES[theme].dark)
    driver.click(max(driver.controller.activity.play.board.mines))
    assert_readable(driver, theme, root, "lost", "Review", "Ctrl+R")
    driver.key("Control+r")
    driver.until(lambda: driver.controller.depth)
    assert_readable(driver, theme, root, "Close")
    driver.key("h", "f")
    assert_readable(driver, theme, root, "Close")
    driver.controller.learn(4)
    driver.window.refresh()
    assert_readable(driver, theme, root, "Previous", "Lesson 5 of 10")


@pytest.mark.parametrize(
    "theme",
    ["contrast", *(pytest.param(name, marks=pytest.mark.slow) for name in ("meadow", "inferno"))],
)
def test_the_text_of_dialogs(open_driver, theme):
    driver = open_driver(theme=theme)
    driver.lose()
    for entry in ("Help/How to Play", "View/Preferences", "Game/Statistics", "Game/Best Times"):
        driver.pick(*entry.split("/"))
        assert_readable(driver, theme, driver.dialog)
        driver.dialog.close()
