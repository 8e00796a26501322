"""Test the frame of Statistics and its pages of figures through real events."""

import time
from itertools import combinations
from tkinter import ttk
from unittest import mock

import pytest

from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.practice.sprint import SprintActivity
from minesweeper.controller.statistics.losses import losses
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.speed import speed
from minesweeper.core.metrics.past_game import Result
from minesweeper.core.rules.mode import Mode
from minesweeper.gui.dialogs.charts.chart import Chart
from minesweeper.gui.dialogs.statistics.cards import Paragraph
from minesweeper.gui.dialogs.statistics.dialog import PAGES
from minesweeper.store import Store
from tests.games import lose, start, win
from tests.players import Habits, analyse_all, fill_history
from tests.store.past import BEGINNER, DAY, EXPERT, add, fill, played, simulated_games
from tests.window.statistics.pages import (
    click,
    close_review,
    focus,
    reviewed,
    rows,
    says,
    statistics,
    texts,
    tiles,
    turn_to,
)
from tests.window.support.driver import descendants


def three_wins():
    records = [played(seed, ms=ms, flags=seed == 1) for seed, ms in enumerate((9000, 7000, 8000))]
    for number, record in enumerate(records):
        add(Store(), record, time.time() - (3 - number) * DAY)
    return records


def test_it_opens_where_the_games_are_and_an_empty_page_leads_there(driver):
    add(Store(), played(1, ms=90_000, field=EXPERT))
    dialog = statistics(driver)
    assert dialog.fields["text"] == "Expert ▾" and not dialog.notice.winfo_viewable()
    for title in ("Overview", "Speed", "Losses", "Records", "Games"):
        turn_to(driver, title)
        dialog.fields.choices.invoke("Beginner")
        assert "Expert" in says(dialog.notice) and not dialog.page.content_frame.winfo_viewable()
        driver.press("Show Them")
        assert dialog.fields["text"] == "Expert ▾"
    assert rows(dialog.page.rows)[0][2] == "90.00"


def test_the_overview_has_one_win_rate_and_the_ini_counts_are_on_records(driver, home):
    other = start(home)
    for play in (win, win, lose):
        other.new_game()
        play(other)
    dialog = statistics(driver)
    assert says(dialog).count("%") == 1 and "played 3" not in says(dialog)
    assert "played 3, won 2, winning streak 0, longest 2" in says(turn_to(driver, "Records"))


def test_a_time_that_is_off_the_chart_is_an_arrowhead_and_not_a_dot(driver):
    three_wins()
    for ms in (8500, 500_000):
        add(Store(), played(4, ms=ms))
    chart = statistics(driver).page.trend.chart
    driver.until(lambda: chart.places)
    assert [chart.type(item) for item in chart.find_withtag("point")] == [*["oval"] * 4, "polygon"]


def test_a_point_shows_its_value_and_opens_its_review_by_pointer_or_by_keys(driver):
    records = three_wins()
    analyse_all(Store())
    page = statistics(driver).page
    assert tiles(page.tiles)[:2] == ["7.00 s", "8.00 s"]
    chart = page.trend.chart
    driver.until(lambda: len(chart.find_withtag("point")) == 3)
    assert chart.places[0][1] < chart.places[2][1] < chart.places[1][1]

    def point_at_the_second_dot():  # It moves until the page has been laid out.
        x, y = chart.places[1]
        chart.event_generate("<Motion>", x=round(x), y=round(y))
        return texts(chart, "choice")

    driver.until(point_at_the_second_dot)
    assert point_at_the_second_dot()[0].startswith("7.00 s\n")
    click(chart, *chart.places[1])
    assert reviewed(driver) == records[1]
    chart = close_review(driver).page.trend.chart
    driver.until(lambda: driver.root.focus_get() is chart)
    driver.key("Left", "Return")
    assert reviewed(driver) == records[0]


def test_the_line_of_a_record_goes_on_to_the_latest_win(driver):
    three_wins()  # The record is the second of three, a day apart.
    chart = statistics(driver, "Records").page.history.chart
    driver.until(lambda: chart.places and chart.winfo_width() > 200)
    (first, _y), (record, y) = chart.places
    assert chart.coords("line")[-2:] == pytest.approx([2 * record - first, y], abs=1)


def test_a_paragraph_wraps_before_its_last_letter_is_cut_off(driver):
    text = "Most often you missed an easy move"
    one_line = ttk.Label(driver.root, style="Faint.TLabel", text=text)
    paragraph = Paragraph(driver.root, text=text)
    paragraph.place(x=0, y=0, width=one_line.winfo_reqwidth() - 1)
    driver.settle()
    assert paragraph.winfo_reqheight() > one_line.winfo_reqheight()


def test_records_follow_the_filter_for_flags_and_open_their_games(driver):
    records = three_wins()
    page = statistics(driver, "Records").page
    assert tiles(page.tiles)[0] == "7.00 s"
    driver.until(lambda: len(page.history.chart.places) == 2 and page.by_bbbv.chart.places)
    page.flags.choices.invoke("Without flags")
    assert tiles(page.tiles)[0] == "8.00 s"
    focus(driver, page.tiles.cards[0])
    driver.key("Return")
    assert reviewed(driver) == records[2]
    assert tiles(close_review(driver).page.tiles)[0] == "8.00 s"


def test_no_label_of_a_chart_overlaps_another_or_its_edge_at_any_size(driver):
    fill(Store(), simulated_games(900, field=BEGINNER))
    dialog = statistics(driver)
    for size in (dialog.minsize(), (1200, 900)):
        dialog.geometry("{}x{}".format(*size))
        driver.until(lambda size=size: (dialog.winfo_width(), dialog.winfo_height()) == size)
        for title in ("Overview", "Speed", "Records"):
            page = turn_to(driver, title)
            driver.root.update()
            charts = [chart for chart in driver.find(Chart, page) if chart.places]
            assert charts, title
            for chart in charts:
                boxes = [
                    chart.bbox(item) for item in chart.find_all() if chart.type(item) == "text"
                ]
                assert len(boxes) >= 4
                for a, b in combinations(boxes, 2):
                    assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
                left, top, right, bottom = chart.bbox("all")
                assert (
                    min(left, top, chart.winfo_width() - right, chart.winfo_height() - bottom) >= 0
                )


def test_arrows_turn_the_pages_and_tab_reaches_everything_on_each(driver):
    three_wins()
    add(Store(), played(5, Result.LOST))
    dialog = statistics(driver)
    for name, kind in PAGES.items():
        first = dialog.page_list.buttons[name]
        driver.until(lambda first=first: driver.root.focus_get() is first)
        driver.until(lambda: not dialog.page.is_waiting)
        assert type(dialog.page) is kind
        reached = [first]
        while (widget := reached[-1].tk_focusNext()) is not first:
            reached.append(widget)
        usable = [
            each
            for each in descendants(dialog)
            if (
                isinstance(each, (ttk.Button, ttk.Entry, ttk.Treeview))
                and each.instate(["!disabled"])
            )
            or (isinstance(each, Chart) and each.places)
        ]
        assert {each for each in usable if each.winfo_viewable()} <= set(reached)
        assert len(set(reached) & set(dialog.page_list.buttons.values())) == 1
        driver.key("Down")
    assert dialog.page.title == "Overview"


def test_the_dialog_keeps_its_page_and_filters_in_new_colours(driver):
    three_wins()
    dialog = statistics(driver, "Records")
    dialog.page.flags.choices.invoke("Without flags")
    light = dialog.page.history.chart["background"]
    driver.controller.store.settings.theme = "dark"
    driver.until(lambda: dialog.page.history.chart["background"] != light)
    assert tiles(dialog.page.tiles)[0] == "8.00 s"


def test_best_times_lists_each_level_once_and_its_review_comes_back(driver, home, clock):
    other = start(home, clock)
    for seconds in (5, 6):
        other.new_game()
        win(other, clock, seconds)
    driver.pick("Game", "Best Times")
    labels = [each["text"] for each in driver.find((ttk.Label, ttk.Radiobutton))]
    assert sum("Expert" in label for label in labels) == 1
    focus(driver, driver.dialog.top_ten)
    driver.key("Down", "Return")
    assert reviewed(driver).board == other.activity.play.board
    dialog = close_review(driver)
    assert [dialog.top_ten.set(row, 1) for row in dialog.top_ten.selection()] == ["6.00"]
    focus(driver, dialog.top_ten.tk_focusPrev())
    driver.key("Down")
    assert not rows(dialog.top_ten)


def test_a_finding_appears_as_games_are_analysed_and_leads_to_examples_and_practice(driver):
    fill_history(Store(), 25, Habits(searching=0.3))
    analyser, notes = driver.controller.analyser, []
    work = analyser.work

    def work_once_the_page_is_shown(seconds):
        for dialog in driver.window.dialogs.open:
            if dialog.page:
                notes.append(dialog.page.advice.note["text"])
                work(seconds)

    with mock.patch.object(analyser, "work", work_once_the_page_is_shown):
        driver.pick("Game", "Statistics")
        driver.until(lambda: notes)
    assert "Still analysing 25 games" in notes[0]
    page = turn_to(driver, "Overview")
    assert "to find the next easy move" in says(page.findings)
    assert "Still analysing" not in says(page)
    driver.find(ttk.Button, page.findings)[0].invoke()
    assert reviewed(driver).moves
    page = close_review(driver).page
    driver.find(ttk.Button, page.findings)[1].invoke()
    assert not driver.window.dialogs.open
    assert isinstance(driver.controller.activity, SprintActivity)


def test_speed_shows_each_part_of_the_time_and_losses_lead_to_their_games(driver):
    store = Store()
    fill_history(store, 25, Habits(guessing=0.3))
    analyse_all(store)
    selection = Selection(store, Mode.CLASSIC, BEGINNER)
    page = statistics(driver, "Speed").page
    focus(driver, page.account)
    clicking = speed(selection).blocks[-1].parts[TimePart.CLICKING]
    assert f"Clicking: {clicking / 1000:.1f} s" in texts(page.account, "choice")[0]

    page, model = turn_to(driver, "Losses"), losses(selection)
    assert model.mistakes != model.luck
    assert tiles(page.tiles) == [str(model.luck), str(model.mistakes)]
    needless = model.causes[1]
    assert texts(page.causes)[2:4] == ["Needless guess", str(needless.games)]
    assert texts(page.risks)[:2] == [model.risks[0].label, str(model.risks[0].games)]
    focus(driver, page.causes)
    driver.key("Down", "Return")
    assert reviewed(driver) == store.history.replay(needless.examples[0].game_id)
    assert close_review(driver).page.causes.chosen == 1
