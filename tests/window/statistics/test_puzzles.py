"""Test the Puzzles page of Statistics through real events."""

from itertools import pairwise

import pytest

from minesweeper.coach.techniques import Technique
from minesweeper.store import Store
from minesweeper.store.practice import StoredAnswer
from tests.window.statistics.pages import focus, says, statistics, tiles, turn_to


def test_the_page_shows_the_rating_and_each_technique_and_leads_to_its_puzzles(driver):
    practice = Store().practice
    practice.add_answer(StoredAnswer("1-1", 1_700_000_000, 9000))  # Not rated, as from release 1.1.
    practice.add_answer(StoredAnswer("1-2", 1_800_000_000, 2000, difficulty=700))
    practice.add_answer(StoredAnswer("1-2", 1_800_100_000, None, difficulty=874))
    for score in (41, 17):
        practice.add_sprint(1_800_000_000, score)
    dialog = statistics(driver)
    turn_to(driver, "Puzzles")
    page = dialog.page
    assert [card.value["text"] for card in page.tiles.cards] == ["758", "2 of 3", "41"]
    assert [page.chart.describe(index)[:3] for index in range(len(page.chart.places))] == [
        "875",
        "758",
    ]
    assert [(bar.label, bar.text) for bar in page.techniques.bars] == [
        ("1-1", "100% of 1, in 9.0\xa0s"),
        ("1-2", "50% of 2, in 2.0\xa0s"),
    ]
    focus(driver, page.techniques)
    driver.key("Down", "Return")
    assert driver.controller.activity.topic is Technique.ONE_TWO
    driver.key("Escape")
    assert tiles(driver.dialog.page.tiles)[0] == "758"


def test_a_new_game_after_practice_does_not_bring_statistics_back(driver):
    Store().practice.add_answer(StoredAnswer("1-1", 1_700_000_000, 9000))
    statistics(driver, "Puzzles")
    driver.press("Practise")
    driver.key("F2")
    assert driver.controller.activity is driver.controller.main_game
    assert not driver.window.dialogs.open


def test_the_first_answers_are_evenly_spaced_and_a_bar_is_the_share_solved(driver):
    for seconds, ms in ((0, 2000), (5, None), (9, 2000), (7000, None)):
        Store().practice.add_answer(StoredAnswer("1-2", 1_700_000_000 + seconds, ms, 800))
    page = statistics(driver, "Puzzles").page
    driver.until(lambda: page.chart.places and page.techniques.winfo_width() > 200)
    assert "Each dot is a puzzle." in says(page)
    gaps = [after[0] - before[0] for before, after in pairwise(page.chart.places)]
    assert gaps == pytest.approx([gaps[0]] * 3)
    left, _top, right, _bottom = page.techniques.coords("bar")
    assert (right - left) / page.techniques.winfo_width() == pytest.approx(0.5, abs=0.05)


def test_an_empty_page_says_so(driver):
    dialog = statistics(driver)
    turn_to(driver, "Puzzles")
    assert "You have not answered a puzzle yet." in says(dialog.notice)
