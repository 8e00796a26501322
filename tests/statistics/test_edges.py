"""Test the pages at their edges: midnight, undefined rates, help, and no games at all."""

import time

import pytest

from minesweeper.coach.statistics.trend import Measure
from minesweeper.controller.statistics.games import game_texts
from minesweeper.controller.statistics.losses import losses
from minesweeper.controller.statistics.overview import overview
from minesweeper.controller.statistics.records import records
from minesweeper.controller.statistics.selection import Period, Selection, where_games_are
from minesweeper.controller.statistics.speed import speed
from minesweeper.controller.statistics.trends import trend
from minesweeper.core.metrics.past_game import Result, midnight
from minesweeper.core.rules.mode import Mode
from minesweeper.language import NO_VALUE
from minesweeper.store import Store
from tests.players import Habits, analyse_all, play
from tests.store.past import BEGINNER, add, played


def beginner(store, period=Period.EVER):
    return Selection(store, Mode.CLASSIC, BEGINNER, period)


@pytest.mark.parametrize(
    ("period", "days"),
    [(Period.TODAY, 1), (Period.WEEK, 7), (Period.MONTH, 30), (Period.YEAR, 365)],
)
def test_a_period_starts_at_midnight_and_counts_today_as_one_of_its_days(period, days):
    store, start = Store(), midnight(time.time(), days - 1)
    add(store, played(1, ms=5000), start - 1)
    inside = add(store, played(1, ms=6000), start)
    page = overview(beginner(store, period))
    assert [point.game for point in page.trend.dots] == [inside]
    assert [tile.value for tile in page.tiles[:2]] == ["5.00\xa0s", "5.50\xa0s"]
    assert page.tiles[2].note == "of 1 game"


@pytest.mark.parametrize(("days", "points"), [(2, 4), (8, 8)])
def test_the_line_over_many_days_has_one_point_a_day(days, points):
    store = Store()
    for day in range(days):
        for hour in (1, 2):
            add(store, played(1), midnight(time.time(), day + 1) + 3600 * hour)
    assert len(trend(beginner(store), Measure.TIME).line) == points


def test_a_win_with_help_is_in_the_win_rate_and_in_no_time():
    store = Store()
    add(store, played(1, Result.HELPED))
    page = overview(beginner(store))
    assert [tile.value for tile in page.tiles[:3]] == [NO_VALUE, NO_VALUE, "100%"]
    assert page.today == "No win without help yet today."


def test_an_unfinished_game_is_listed_with_its_solved_3bv_first():
    store = Store()
    add(store, played(1, Result.LOST))
    game = next(store.history.games())
    assert game.counts.solved_bbbv < game.counts.bbbv
    assert game_texts(game)[3] == f"{game.counts.solved_bbbv}/{game.counts.bbbv}"


def test_a_time_near_zero_has_no_rate_and_sets_no_record_for_it():
    store = Store()
    add(store, played(1, ms=40))
    assert game_texts(next(store.history.games()))[4] == ""
    assert records(beginner(store)).records[1].tile.value == NO_VALUE
    assert not trend(beginner(store), Measure.SPEED).dots


def test_every_page_is_empty_without_games_and_creates_no_database(home):
    assert all(page(beginner(Store())).is_empty for page in (overview, speed, losses, records))
    assert not (home / "history").exists()


def test_a_single_loss_is_named_and_not_given_as_a_share():
    store = Store()
    add(store, play(Habits(slipping=1), BEGINNER, 1))
    analyse_all(store)
    assert losses(beginner(store)).headline == "Your only loss came from a mistake."
    assert speed(beginner(store)).is_empty
    assert where_games_are(beginner(store)).text == "You have 1 game here, but no win without help."
