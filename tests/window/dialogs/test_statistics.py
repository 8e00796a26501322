"""Test the Statistics dialog through real events."""

import time
from itertools import combinations
from tkinter import filedialog

import pytest

from minesweeper import formats
from minesweeper.coach.progress import Measure
from minesweeper.coach.techniques import Technique
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.gui.dialogs.statistics import Statistics, StatisticsFilter, page
from minesweeper.store import Store
from tests.controller.test_progress import lost
from tests.games import lose, start, win
from tests.store.past import (
    BEGINNER,
    DAY,
    add,
    damage_table,
    fill,
    played,
    recovered_games,
    simulated_games,
)


def rows(tree):
    return [[str(tree.set(row, c)) for c in tree["columns"]] for row in tree.get_children()]


def column(driver, number):
    return [row[number] for row in rows(driver.dialog.page.rows)]


def statistics(driver, title="Trends"):
    driver.pick("Game", "Statistics")
    dialog = driver.dialog
    driver.until(lambda: dialog.page is not None)
    driver.press(title)
    driver.until(lambda: dialog.page.winfo_width() > 1)
    return dialog


def click(widget, x, y):
    for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
        widget.event_generate(event, x=round(x), y=round(y))


def click_heading(tree, number):
    left = sum(tree.column(c, "width") for c in tree["columns"][:number])
    click(tree, left + 20, 8)
    tree.event_generate("<Motion>", x=1, y=200)


def reviewed(driver):
    assert not driver.window.dialogs.open
    return driver.controller.activity.timeline.record


def test_the_counts_come_first_and_a_game_opens_its_review(driver, home):
    other = start(home)
    for play in (win, win, lose):
        other.new_game()
        play(other)
    dialog = statistics(driver, "Games")
    assert rows(dialog.levels)[0] == ["Beginner", "3", "2", "67%", "0", "2"]
    assert column(driver, 1) == ["Lost", "Won", "Won"]
    dialog.page.rows.focus_force()
    driver.until(dialog.page.rows.selection)
    driver.key("Return")
    assert reviewed(driver).board == other.activity.play.board
    driver.pick("Game", "Statistics")
    driver.until(lambda: driver.dialog.page is not None)
    assert driver.dialog.page.title == "Games"


def test_a_point_opens_its_review_by_pointer_or_by_keys(driver):
    records = [played(seed, ms=ms) for seed, ms in enumerate((9000, 7000, 8000))]
    for record in records:
        add(Store(), record)
    chart = statistics(driver).page.chart
    driver.until(lambda: len(chart.find_withtag("point")) == 3)
    assert len(chart.find_withtag("best")) == 2 and chart.find_withtag("median")
    assert chart.places[0][1] < chart.places[2][1] < chart.places[1][1]
    labels = [
        chart.itemcget(item, "text") for item in chart.find_all() if chart.type(item) == "text"
    ]
    assert f"Best {Measure.TIME.text(7000)}" in labels
    click(chart, *chart.places[1])
    assert reviewed(driver) == records[1]
    chart = statistics(driver).page.chart
    driver.until(lambda: chart.places)
    chart.focus_force()
    driver.key("Left", "Left", "Left", "Return")
    assert reviewed(driver) == records[0]


def test_no_label_of_a_chart_overlaps_another_or_its_edge_at_any_size(driver):
    fill(Store(), simulated_games(900, field=BEGINNER))
    dialog = statistics(driver)
    chart, heights = dialog.page.chart, []
    for width, height in (dialog.minsize(), (1200, 900)):
        dialog.geometry(f"{width}x{height}")
        driver.until(
            lambda size=(width, height): (dialog.winfo_width(), dialog.winfo_height()) == size
        )
        for measure in ("Time", "3BV/s", "Efficiency", "Win rate"):
            driver.press(measure)
            driver.root.update()
            boxes = [chart.bbox(item) for item in chart.find_all() if chart.type(item) == "text"]
            assert len(boxes) > 6
            for a, b in combinations(boxes, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
            left, top, right, bottom = chart.bbox("all")
            assert min(left, top, chart.winfo_width() - right, chart.winfo_height() - bottom) >= 0
        heights.append(chart.winfo_height())
    assert heights[1] > 2 * heights[0]


def test_games_are_sorted_and_filtered_and_restarts_are_hidden_until_asked_for(driver):
    games = (Result.WON, 9000), (Result.LOST, 12_000), (Result.WON, 7000), (Result.RESTART, 0)
    for days, (result, ms) in zip((20, 2, 1, 0), games, strict=True):
        add(Store(), played(1, result, ms), time.time() - days * DAY)
    dialog = statistics(driver, "Games")
    assert column(driver, 2) == ["7.00", "12.00", "9.00"]
    click_heading(dialog.page.rows, 2)
    table = dialog.page.rows
    assert column(driver, 2) == ["7.00", "9.00", "12.00"]
    assert table.heading("2", "text") == "Seconds ▴"
    assert [table.set(row, "1") for row in table.tag_has("unwon")] == ["Lost"]
    click_heading(dialog.page.rows, 2)
    driver.press("Show restarts")
    assert column(driver, 1) == ["Lost", "Won", "Won", "Restart"] and column(driver, 4)[-1] == ""
    driver.press("Won")
    assert column(driver, 2) == ["9.00", "7.00"]
    dialog.periods.choices.invoke("Last 7 days")
    assert column(driver, 2) == ["7.00"] and dialog.page.total["text"] == "1 game"
    driver.press("Fair Guesses")
    assert column(driver, 2) == []


def test_an_old_log_is_migrated_and_listed_as_it_is_scrolled_and_can_be_erased(driver, home):
    (home / "history").mkdir()
    lines = (f"\nclassic beginner won {n:x} 1700000000 0 9000 9 9 9 0 0 ." for n in range(500))
    (home / "history" / "games.log").write_bytes("".join(lines).encode())
    games = statistics(driver, "Games").page.rows
    assert len(games.get_children()) == 25
    games.yview_moveto(1)
    driver.until(lambda: len(games.get_children()) == 50)
    driver.press("Reset...")
    driver.press("Erase")
    assert not games.get_children() and not recovered_games(Store())


def test_today_is_set_against_the_usual_and_a_record_opens(driver):
    add(Store(), played(1, ms=9000), time.time() - 3 * DAY)
    add(Store(), played(2, ms=7000))
    today = statistics(driver, "Today and Records").page
    shown = [text.replace("\u00a0", " ") for text in rows(today.comparison)[1]]
    assert shown == ["Time", "7.00 s", "9.00 s", "2.00 s faster"]
    today.records.focus_force()
    driver.until(today.records.selection)
    driver.press("Review")
    assert reviewed(driver) == played(2, ms=7000)


@pytest.mark.parametrize(
    ("usual", "today", "highlighted"),
    [
        (
            [played(1, ms=9000, flags=True), played(1, Result.LOST)],
            [played(1, ms=7000)],
            ["Time", "3BV/s", "Efficiency", "Win rate"],
        ),
        ([played(1, ms=7000)], [played(1, ms=9000, flags=True), played(1, Result.LOST)], []),
        ([played(1)], [played(1)], []),
        ([played(1, Result.LOST)], [played(1)], ["Win rate"]),
    ],
    ids=["better", "worse", "the same", "first win"],
)
def test_today_highlights_only_what_is_better_than_usual(driver, usual, today, highlighted):
    for record in usual:
        add(Store(), record, time.time() - 3 * DAY)
    for record in today:
        add(Store(), record)
    table = statistics(driver, "Today and Records").page.comparison
    assert [table.set(row, 0) for row in table.tag_has("better")] == highlighted


def test_a_missed_pattern_leads_to_its_puzzles(driver):
    add(Store(), lost((Verb.OPEN, (0, 0))))
    asked, controller = [], driver.controller
    view = StatisticsFilter(Mode.CLASSIC, Field(3, 3, 2))
    Statistics(driver.window.dialogs, controller.store, view, print, asked.append).show()
    driver.until(lambda: driver.dialog.page is not None)
    driver.press("How I Lose")
    losses = driver.dialog.page
    driver.until(lambda: rows(losses.missed))
    assert rows(losses.causes)[2] == ["Certain mine", "1", "100%"]
    label = rows(losses.missed)[0][0]
    driver.press("Practise")
    assert [technique.label for technique in asked] == [label] and asked != [Technique.GUESS]


def test_a_damaged_database_is_rebuilt_while_the_dialog_is_open(driver, home):
    damage_table(home, "days")
    statistics(driver, "Games")
    driver.until(lambda: column(driver, 1) == ["Won"])


@pytest.fixture
def archive(tmp_path, monkeypatch):
    folder = tmp_path / "archive"
    folder.mkdir()
    for seed in range(20):
        record = played(seed, field=Field(8, 8, 10), started=1.6e9 + seed)
        (folder / f"{seed}.evf").write_bytes(formats.encode("a.evf", record))
    (folder / "bad.avf").write_bytes(b"junk")
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(folder))


def test_an_import_lists_its_bad_files_and_its_games_are_then_shown(driver, archive):
    dialog = statistics(driver, "Games")
    driver.press("Import...")
    driver.press("Folder...")
    driver.until(lambda: "Added 20 games" in driver.dialog_says()[0])
    assert "bad.avf" in driver.dialog.failures.get("1.0", "end")
    driver.press("Close")
    assert dialog.fields["text"].startswith("8×8, 10 mines")
    assert column(driver, 1) == ["Won, imported"] * 20 and rows(dialog.levels)[3][1] == "0"


@pytest.mark.parametrize("way", ["Stop", "Escape"])
def test_an_import_can_be_stopped(driver, archive, monkeypatch, way):
    statistics(driver)
    driver.press("Import...")
    importing = driver.dialog
    with monkeypatch.context() as patch:
        patch.setattr(page, "SLICE_SECONDS", 0)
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
