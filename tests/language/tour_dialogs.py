"""Open the dialogs that only appear in the middle of something, for the tour of every screen.

Each function yields a name whenever there is something to look at.
"""

from pathlib import Path
from tkinter import filedialog
from unittest import mock

from minesweeper import formats
from minesweeper.core.rules.field import Field
from minesweeper.gui.dialogs.framework import runner
from minesweeper.language import _
from tests.store.past import played


def best_times_questions(driver):
    """Open what the Best Times dialog asks. That dialog must be open, with a time in it."""
    times = driver.dialog.top_ten
    times.selection_set(times.get_children()[0])
    driver.root.update()
    yield from _questions(driver, {"rename-a-time": _("Rename..."), "reset-times": _("Reset...")})


def transfers_and_questions(driver):
    """Import, export and back up, and open what the Games page asks. Statistics must be open."""
    folder = Path(driver.controller.store.folder, "1")  # A name that is in no language.
    folder.mkdir()
    yield from _import(driver, folder)
    yield from _write(driver, "export", _("Export..."), folder / "1.csv")
    yield from _write(driver, "backup", _("Back Up..."), folder / "1.zip")
    statistics = driver.dialog
    statistics.page_list.buttons["games"].invoke()
    statistics.page.rows.selection_set("0")
    driver.root.update()
    yield "statistics-an-imported-game"
    buttons = {
        "whose-games": _("Whose Games..."),
        "remove-games": _("Remove..."),
        "reset-statistics": _("Reset..."),
    }
    yield from _questions(driver, buttons)


def _questions(driver, buttons):
    for name, label in buttons.items():
        driver.press(label)
        yield name
        driver.dialog.close()


def _import(driver, folder):
    for seed in range(6):
        record = played(seed, field=Field(8, 8, 10), started=1.6e9 + seed, player="AB"[seed % 2])
        (folder / f"{seed}.evf").write_bytes(formats.encode("a.evf", record))
    (folder / "6.evf").write_bytes(b"junk")
    driver.press(_("Import..."))
    dialog = driver.dialog
    yield "import"
    with mock.patch.object(filedialog, "askdirectory", return_value=str(folder)):
        with mock.patch.object(runner, "SLICE_SECONDS", 0):
            driver.press(_("Folder..."))
            while float(dialog.bar["value"]) < 0.2:
                driver.root.tk.dooneevent()
        dialog._runner.stop()  # Hold the work where it is.
        yield "import-under-way"
        driver.press(_("Stop"))
        yield "import-stopped"
        driver.press(_("Folder..."))
    driver.until(dialog.failures.winfo_viewable)
    yield "import-done"
    dialog.close()
    driver.until(lambda: len(driver.window.dialogs.open) == 2)
    yield "whose-games-after-an-import"
    driver.press(_("Tick All"))
    driver.press(_("OK"))


def _write(driver, name, label, path):
    with mock.patch.object(filedialog, "asksaveasfilename", return_value=str(path)):
        with mock.patch.object(runner, "SLICE_SECONDS", 0):
            driver.press(label)
        driver.window.dialogs.top._runner.stop()  # Hold the work where it is.
        yield f"{name}-under-way"
        driver.dialog.close()
        driver.press(label)
    driver.until(lambda: not driver.window.dialogs.top.bar.winfo_manager())
    yield f"{name}-done"
    driver.dialog.close()
