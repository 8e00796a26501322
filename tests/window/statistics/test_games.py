"""Test the list of games in Statistics through real events."""

import gc
import time
import weakref
from tkinter import ttk

import pytest

from minesweeper.controller.input.commands import Command
from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.game_state import GameState
from minesweeper.gui.dialogs.framework import runner
from minesweeper.store import Store
from tests.store.past import DAY, EXPERT, add, damage_table, played, recovered_games
from tests.window.statistics.pages import (
    click,
    click_heading,
    close_review,
    column,
    focus,
    reviewed,
    says,
    statistics,
    tiles,
    turn_to,
)


@pytest.fixture
def four_games():
    records = [
        played(1, Result.WON, 9000, flags=True),
        played(2, Result.LOST, 12_000),
        played(3, Result.WON, 7000),
        played(4, Result.RESTART, 0),
    ]
    for days, record in zip((20, 2, 1, 0), records, strict=True):
        add(Store(), record, time.time() - days * DAY)
    return records


def test_games_are_sorted_by_a_heading_or_by_keys(driver, four_games):
    table = statistics(driver, "Games").page.rows
    assert column(driver, 2) == ["7.00", "12.00", "9.00"]
    click_heading(table, 2)
    assert column(driver, 2) == ["7.00", "9.00", "12.00"]
    assert table.heading("2", "text") == "Seconds ▴"
    assert [table.set(row, "1") for row in table.tag_has("unwon")] == ["Lost"]
    focus(driver, table)
    driver.key("space")
    assert column(driver, 2) == ["12.00", "9.00", "7.00"]
    driver.key("Left", "Left")
    assert column(driver, 2) == ["7.00", "12.00", "9.00"]


def test_games_are_filtered_by_result_flags_3bv_and_period(driver, four_games):
    dialog = statistics(driver, "Games")
    page = dialog.page
    page.results.choices.invoke("Restarts")
    assert column(driver, 1) == ["Restart"]
    page.results.choices.invoke("Wins")
    assert column(driver, 2) == ["7.00", "9.00"] and "The list has 2 games." in says(page)
    page.flags.choices.invoke("With flags")
    assert column(driver, 2) == ["9.00"]
    dialog.periods.choices.invoke("Last 7 days")
    assert says(dialog.notice) == "No games match these filters."
    dialog.periods.choices.invoke("All time")
    page.flags.choices.invoke(0)
    fastest = four_games[2]
    bbbv = counts_of(GameState(fastest.board, fastest.moves)).bbbv
    for entry in driver.find(ttk.Entry):
        entry.insert(0, "x")
        entry.insert(0, str(bbbv))
    assert column(driver, 2) == ["7.00"]


def test_a_review_steps_through_the_list_and_returns_to_it(driver):
    records = [played(seed, ms=5000 + 100 * (seed * 7 % 45)) for seed in range(45)]
    for number, record in enumerate(records):
        add(Store(), record, time.time() - number * DAY)
    records.sort(key=lambda record: record.moves[-1].ms)
    page = statistics(driver, "Games").page
    page.results.choices.invoke("Wins")
    click_heading(page.rows, 2)
    focus(driver, page.rows)
    page.rows.selection_set("29")
    driver.root.update()
    driver.key("Return")
    assert reviewed(driver) == records[29]
    driver.controller.activity.actions()[Command.NEXT_GAME].run()
    assert reviewed(driver) == records[30]
    page = close_review(driver).page
    assert page.results["text"] == "Wins ▾" and page.rows.heading("2", "text") == "Seconds ▴"
    driver.until(lambda: page.rows.bbox("30") and driver.root.focus_get() is page.rows)
    assert page.rows.selection() == ("30",)
    driver.key("Down")
    driver.root.update()
    driver.key("Return")
    assert reviewed(driver) == records[31]


def test_the_dialog_comes_back_as_it_was_on_a_slow_computer_too(driver, four_games, monkeypatch):
    monkeypatch.setattr(runner, "SLICE_SECONDS", 0)
    dialog = statistics(driver, "Games")
    size = dialog.winfo_width() + 30, dialog.winfo_height() + 20
    dialog.geometry("{}x{}".format(*size))
    driver.until(lambda: (dialog.winfo_width(), dialog.winfo_height()) == size)
    dialog.page.rows.selection_set("1")
    driver.root.update()
    driver.press("Review")
    assert reviewed(driver)
    dialog = close_review(driver)
    driver.until(lambda: dialog.page and dialog.winfo_viewable())
    assert dialog.page.rows.selection() == ("1",)
    assert (dialog.winfo_width(), dialog.winfo_height()) == size


def test_the_selection_outlasts_a_review_in_another_theme(driver):
    for seed in (1, 2):
        add(Store(), played(seed, ms=90_000, field=EXPERT))
    page = statistics(driver, "Games").page
    page.rows.selection_set("1")
    driver.root.update()
    driver.press("Review")
    assert reviewed(driver) and driver.window.palette != page.palette
    assert close_review(driver).page.rows.selection() == ("1",)


def test_selected_games_are_removed_after_one_question_and_the_records_follow(driver, four_games):
    dialog = statistics(driver, "Games")
    focus(driver, dialog.page.rows)
    driver.key("Shift+Down", "Delete")
    assert driver.dialog_says()[0].startswith("Remove 2 games for good?")
    driver.key("Return")
    assert len(column(driver, 2)) == 3
    driver.key("Delete")
    driver.press("Remove")
    assert driver.dialog is dialog and column(driver, 2) == ["9.00"]
    assert tiles(turn_to(driver, "Records").tiles)[0] == "9.00 s"


@pytest.mark.parametrize("key", ["Delete", "Down"])
def test_the_list_gets_no_keys_after_a_click_on_another_page(driver, four_games, key):
    dialog = statistics(driver, "Games")
    rows, button = dialog.page.rows, dialog.page_list.buttons["losses"]
    focus(driver, rows)
    selected = rows.selection()
    button.event_generate("<Enter>")
    click(button, 5, 5)
    assert dialog.page_list.chosen == "losses"
    driver.key(key)
    assert driver.dialog is dialog and rows.selection() == selected
    assert dialog.page_list.chosen == ("records" if key == "Down" else "losses")


def test_an_old_log_is_migrated_and_listed_as_it_is_scrolled_and_can_be_erased(driver, home):
    (home / "history").mkdir()
    lines = (f"\nclassic beginner won {n:x} 1700000000 0 9000 9 9 9 0 0 ." for n in range(500))
    (home / "history" / "games.log").write_bytes("".join(lines).encode())
    page = statistics(driver, "Games").page
    games = page.rows
    shown = len(games.get_children())
    assert 0 < shown < 100
    games.yview_moveto(1)
    driver.until(lambda: len(games.get_children()) > shown)
    focus(driver, games)
    assert "The replay of this game is no longer kept." in says(page)
    driver.key("Return")
    assert driver.dialog.page is page
    driver.key("Control+a")
    assert "You have selected 500 of 500 games." in says(page)
    driver.press("Reset...")
    driver.press("Erase")
    assert not games.get_children() and not recovered_games(Store())


def test_a_damaged_database_is_rebuilt_while_the_dialog_is_open(driver, home):
    damage_table(home, "days")
    statistics(driver, "Games")
    driver.until(lambda: driver.dialog.page and column(driver, 1) == ["Won"])


def test_the_page_is_freed_when_the_dialog_closes(driver):
    add(Store(), played(1))
    page = weakref.ref(statistics(driver, "Games").page)
    driver.dialog.close()
    driver.root.update()
    gc.collect()
    assert page() is None


def test_a_game_that_was_replaced_before_a_reset_is_erased_too(driver):
    driver.click((4, 4))
    driver.key("F2")
    driver.window.run(Command.STATISTICS)
    dialog = driver.dialog
    driver.until(lambda: dialog.page is not None)
    dialog.page_list.buttons["games"].invoke()
    driver.press("Reset...")
    driver.press("Erase")
    driver.window.dialogs.close_all()
    driver.lose()
    store = driver.controller.store
    assert store.scores()[driver.controller.mode]["beginner"].played == 1
    assert len(list(store.history.games())) == 1
