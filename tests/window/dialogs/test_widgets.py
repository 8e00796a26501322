"""Test the widgets that dialogs share."""

import pytest

pytest.importorskip("tkinter")
pytest.importorskip("PIL")

from tkinter import ttk

from PIL import Image, ImageChops

from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.widgets import Column, Table, shortened
from tests.playfield.screenshots import screenshot


def test_a_column_fits_its_heading_and_grows_for_a_longer_text(driver):
    driver.pick("Help", "About")
    heading, text = (
        "Эффективность",
        "A text that is a good deal longer than the whole dialog is wide",
    )
    table = Table(driver.dialog.body, [Column(heading), Column("")], 1)
    table.pack()
    driver.root.update()
    assert table.column(0, "width") > text_width(table, heading)
    table.add(("1", text))
    driver.root.update()
    assert table.column(1, "width") > text_width(table, text)
    assert table.winfo_reqwidth() > text_width(table, heading + text)


@pytest.mark.parametrize("is_ticked", [False, True])
def test_a_tick_box_is_square_in_a_row_that_is_taller(driver, is_ticked):
    driver.pick("Help", "About")
    dialog, palette = driver.dialog, driver.window.palette
    button = ttk.Checkbutton(dialog, text="\n")
    button.state(["!alternate", "selected" if is_ticked else "!selected"])
    button.place(x=0, y=0)
    picture = screenshot(button)
    ground = Image.new("RGB", picture.size, palette.ground)
    left, top, right, bottom = ImageChops.difference(picture, ground).getbbox()
    assert right - left == bottom - top == pixels(dialog, 16) < picture.height
    inside = "#" + bytes(picture.getpixel((left + 2, top + 2))).hex()
    assert inside == (palette.accent if is_ticked else palette.card)


def test_a_dropdown_looks_the_same_before_and_after_statistics_was_open(driver):
    def width():
        driver.pick("View", "Preferences")
        found = driver.dialog.languages.winfo_reqwidth()
        driver.dialog.close()
        return found

    before = width()
    driver.pick("Game", "Statistics")
    driver.dialog.close()
    assert width() == before


def test_a_text_is_shortened_to_its_room_or_to_an_ellipsis(root):
    assert shortened(root, "Ann", 1000) == "Ann"
    assert shortened(root, "Annabel of the Mines", text_width(root, "Ann…")) == "Ann…"
    assert shortened(root, "Annabel", 0) == "…"
