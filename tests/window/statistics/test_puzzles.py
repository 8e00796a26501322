"""Test the Puzzles page of Statistics through real events."""

from minesweeper.coach.techniques import Technique
from minesweeper.store import Store
from minesweeper.store.practice import StoredAnswer
from tests.window.statistics.pages import focus, says, statistics, turn_to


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


def test_an_empty_page_says_so(driver):
    dialog = statistics(driver)
    turn_to(driver, "Puzzles")
    assert "You have not answered a puzzle yet." in says(dialog.notice)
