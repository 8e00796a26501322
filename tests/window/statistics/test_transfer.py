"""Test importing, exporting and backing up from Statistics, and the question of whose games."""

import time
from contextlib import closing
from tkinter import filedialog

import pytest

from minesweeper import formats
from minesweeper.controller.history.importing import Import
from minesweeper.core.rules.field import Field
from minesweeper.gui.dialogs.framework import runner
from minesweeper.store import Store
from tests.store.folders import play, run
from tests.store.past import add, played, recovered_games
from tests.window.statistics.pages import column, rows, says, statistics, tiles, turn_to


@pytest.fixture
def archive(tmp_path, monkeypatch):
    folder = tmp_path / "archive"
    folder.mkdir()
    for seed in range(20):
        record = played(seed, field=Field(8, 8, 10), started=1.6e9 + seed, player="Me")
        (folder / f"{seed}.evf").write_bytes(formats.encode("a.evf", record))
    (folder / "bad.avf").write_bytes(b"junk")
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(folder))


def test_an_import_lists_its_bad_files_and_its_games_are_then_shown(driver, archive):
    dialog = statistics(driver, "Games")
    driver.press("Import...")
    driver.press("Folder...")
    driver.until(lambda: "Added 20 games" in driver.dialog_says()[0])
    failures = driver.dialog.failures
    assert "bad.avf" in failures.get("1.0", "end")
    (scroll_bar,) = failures.winfo_children()
    assert scroll_bar.winfo_reqwidth() < failures.winfo_pixels(failures["padx"])
    assert str(scroll_bar["cursor"]) == "arrow"  # Otherwise it would have the text's I-beam.
    driver.press("Close")
    driver.until(lambda: len(driver.window.dialogs.open) == 2)
    driver.press("OK")
    assert dialog.fields["text"].startswith("8×8, 10 mines")
    assert column(driver, 1) == ["Won, imported"] * 20


@pytest.mark.parametrize("way", ["Stop", "Escape"])
def test_an_import_can_be_stopped(driver, archive, monkeypatch, way):
    statistics(driver)
    driver.press("Import...")
    importing = driver.dialog
    with monkeypatch.context() as patch:
        patch.setattr(runner, "SLICE_SECONDS", 0)
        driver.press("Folder...")
        while float(importing.bar["value"]) < 0.2:
            driver.root.tk.dooneevent()
    importing.close() if way == "Escape" else driver.press("Stop", importing)
    driver.until(lambda: not driver.timers)
    assert 3 <= len(recovered_games(Store())) < 20


def test_export_writes_the_file_or_says_why_not(driver, tmp_path, monkeypatch):
    add(Store(), played(1))
    statistics(driver)
    for name, said in (("a.csv", "Wrote 1 game to a.csv."), ("gone/a.json", "cannot be saved")):
        monkeypatch.setattr(filedialog, "asksaveasfilename", lambda n=name, **_: str(tmp_path / n))
        driver.press("Export...")
        driver.until(lambda said=said: said in driver.dialog_says()[0])
        driver.press("OK")
    assert (tmp_path / "a.csv").read_bytes().count(b"\n") == 2


def test_a_backup_brings_the_games_to_another_computer(driver, tmp_path, monkeypatch):
    add(Store(), played(1))
    backup = str(tmp_path / "all.zip")
    statistics(driver)
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: backup)
    driver.press("Back Up...")
    driver.until(lambda: driver.dialog_says()[0].startswith("Wrote 1 game, your best times"))
    with closing(Store(str(tmp_path / "other"))) as other:
        for _ in Import(other, [backup]).steps():
            pass
        assert len(recovered_games(other)) == 1


def test_the_import_button_restores_a_backup_and_explains_an_export(driver, tmp_path, monkeypatch):
    old, backup, table = tmp_path / "old", tmp_path / "all.zip", tmp_path / "games.csv"
    play(old, [1])
    with closing(Store(str(old))) as store:
        store.settings.name = "Zoë"
    run(old, "backup", backup)
    table.write_text(run(old, "history", "--csv").output, encoding="utf-8")
    monkeypatch.setattr(filedialog, "askopenfilenames", lambda **_: (str(backup), str(table)))
    statistics(driver, "Games")
    driver.press("Import...")
    driver.press("Files...")
    driver.until(lambda: "Added 1 game. Added 1 best time." in driver.dialog_says()[0])
    assert "backup" in driver.dialog.failures.get("1.0", "end").partition("games.csv")[2]
    driver.press("Close")
    assert column(driver, 1) == ["Won"] and driver.controller.store.settings.name == "Zoë"


def test_the_import_report_says_what_a_data_folder_lacks(driver, tmp_path, monkeypatch):
    play(old := tmp_path / "old", [1])
    (old / "minesweeper.ini").unlink()
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(old))
    statistics(driver, "Games")
    driver.press("Import...")
    driver.press("Folder...")
    driver.until(lambda: "Added 1 game. 1 file cannot be used." in driver.dialog_says()[0])
    assert driver.dialog.failures.get("1.0", "end").splitlines()[:2] == [
        f"{old}/minesweeper.ini",
        "It is missing or empty, so no best times or settings were imported.",
    ]


def test_the_games_of_a_first_import_are_shown_after_a_second_adds_nothing(driver, archive):
    dialog = statistics(driver)
    driver.press("Import...")
    for outcome in ("Added 20 games", "Added 0 games"):
        driver.press("Folder...")
        driver.until(lambda outcome=outcome: outcome in driver.dialog_says()[0])
    driver.press("Close")
    driver.until(lambda: len(driver.window.dialogs.open) == 2)
    assert rows(driver.dialog.names)[0][0] == "Me" and dialog.fields["text"].startswith("8×8")


def test_long_work_lets_the_window_draw_although_a_timer_is_always_due(driver):
    root, events = driver.root, []

    def steps():
        for _ in range(3):
            time.sleep(runner.SLICE_SECONDS)
            yield

    def after_slice(has_ended):
        events.append("end" if has_ended else "slice")
        root.after_idle(events.append, "drawn")
        time.sleep(0.005)  # By now the next slice is due.

    runner.SlicedRunner(root).run(steps(), after_slice)
    driver.until(lambda: "end" in events)
    assert events[:7] == [*["slice", "drawn"] * 3, "end"]


def import_games_of(driver, folder, monkeypatch, times):
    """Import one win for each name, and return with the import's dialog closed."""
    folder.mkdir()
    for number, (name, ms) in enumerate(times.items()):
        record = played(ms, ms=ms, started=1.6e9 + ms, player=name)
        (folder / f"game {number}.evf").write_bytes(formats.encode("a.evf", record))
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(folder))
    driver.press("Import...")
    driver.press("Folder...")
    driver.until(lambda: "Added" in driver.dialog_says()[0])
    driver.press("Close")
    driver.until(lambda: len(driver.window.dialogs.open) == 2)


def test_an_import_asks_about_new_names_and_the_answer_can_be_changed(
    driver, tmp_path, monkeypatch
):
    dialog = statistics(driver)
    import_games_of(driver, tmp_path / "a", monkeypatch, {"Ace {x": 3000, "Me": 9000})
    assert [row[0] for row in rows(driver.dialog.names)] == ["Ace {x", "Me"]
    driver.until(driver.dialog.names.focus)
    driver.key("space")
    assert [row[3] for row in rows(driver.dialog.names)] == ["☐ Someone else", "☑ Me"]
    driver.key("Return")
    assert driver.dialog is dialog and tiles(dialog.page.tiles)[0] == "9.00 s"

    games = turn_to(driver, "Games")
    assert column(driver, 2) == ["9.00"]
    games.results.choices.invoke("Other people’s games")
    games.rows.selection_set("0")
    assert column(driver, 2) == ["3.00"] and "game 0.evf" in says(games)

    import_games_of(driver, tmp_path / "b", monkeypatch, {"Ace {x": 4000, "me": 8000})
    assert [row[0] for row in rows(driver.dialog.names)] == ["me"]
    driver.press("OK")
    driver.press("Whose Games...")
    driver.press("Tick All")
    driver.press("Cancel")
    assert tiles(turn_to(driver, "Overview").tiles)[0] == "8.00 s"
    turn_to(driver, "Games")
    driver.press("Whose Games...")
    driver.press("Tick All")
    driver.press("OK")
    assert tiles(turn_to(driver, "Overview").tiles)[0] == "3.00 s"

    dialog.close()
    driver.pick("Game", "Best Times")
    assert "999 seconds | Anonymous | Imported: 3.00 s" in says(driver.dialog)
