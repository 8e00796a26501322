"""Test the widgets that dialogs share."""

import pytest

pytest.importorskip("tkinter")

from minesweeper.gui.desktop.fonts import text_width
from minesweeper.gui.dialogs.framework.widgets import Column, Table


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
