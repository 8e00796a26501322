"""Test the trends, and the comparison of today with a usual day."""

from collections import Counter

import pytest

from minesweeper.coach import progress
from minesweeper.coach.progress import ChartPoint, Measure
from minesweeper.core.metrics.past_game import WinCount


def points(*values):
    return [ChartPoint(10 * date, value, f"g{date}") for date, value in enumerate(values)]


def test_the_median_ignores_an_outlier_and_the_best_only_improves():
    trend = progress.trend(Measure.TIME, points(9, 8, 90, 7, 8), "")
    assert (trend.medians, trend.bests) == ([9, 8.5, 8, 8, 8], [9, 8, 8, 7, 7])
    assert progress.trend(Measure.SPEED, points(1, 3, 2), "", best=2).bests == [2, 3, 3]


def test_a_best_joins_a_sample_once_and_leaves_its_median_alone():
    sample, best = points(8, 8, 8), ChartPoint(15, 1, "best")
    trend = progress.trend(Measure.TIME, sample, "", None, [best, best, sample[0]])
    assert [point.game for point in trend.points] == ["g0", "g1", "best", "g2"]
    assert (trend.medians, trend.bests) == ([8] * 4, [8, 8, 1, 1])


def test_the_win_rate_is_of_blocks_and_a_short_last_one_joins_its_neighbour():
    wins = [1] * 2 + [0] * 8 + [1] * 5 + [0] * 5 + [1] * 4
    trend = progress.win_rate_trend([WinCount(date, 1, won) for date, won in enumerate(wins)])
    assert trend.points == [ChartPoint(9, 0.2), ChartPoint(23, 9 / 14)]
    assert progress.win_rate_trend([]).points == []


@pytest.mark.parametrize(
    ("played", "today", "usual", "said"),
    [
        (0, [], [50_000], "No games yet today."),
        (3, [], [50_000], "No win yet today."),
        (3, [41_000], [], "Today’s win took 41.00\xa0s."),
        (3, [40_000, 47_500, 90_000], [50_000], "Today you are 2.50\xa0s faster than usual."),
        (3, [52_000], [50_000], "Today’s win was 2.00\xa0s slower than usual."),
        (3, [50_100, 50_300], [50_000], "Today you are at your usual pace."),
    ],
)
def test_today_is_put_in_a_sentence(played, today, usual, said):
    days = [WinCount(0, played, len(today))] if played else []
    forms = progress.form(days, {Measure.TIME: today}), progress.form([], {Measure.TIME: usual})
    assert progress.verdict(*forms) == said


def test_a_loss_that_could_not_be_judged_is_not_counted():
    losses = progress.losses([("wrong-flag", "1-2"), ("forced-guess", ""), ("", "")])
    assert (losses.judged, losses.techniques) == (2, Counter({"1-2": 1}))


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0, "0%"),
        (3 / 1003, "0.3%"),
        (1e-5, "0.001%"),
        (2 / 3, "67%"),
        (0.999, "99.9%"),
        (1, "100%"),
    ],
)
def test_only_none_reads_0_and_only_all_reads_100(share, text):
    assert Measure.WIN_RATE.text(share) == text


@pytest.mark.parametrize(
    ("measure", "today", "usual", "text"),
    [
        (Measure.TIME, 40_000, 42_500, "2.50\xa0s faster"),
        (Measure.TIME, 42_500, 40_000, "2.50\xa0s slower"),
        (Measure.SPEED, 1.5, 1.25, "0.25 higher"),
        (Measure.SPEED, 1.25, 1.5, "0.25 lower"),
        (Measure.WIN_RATE, 0.5, 0.4, "10.0 points higher"),
        (Measure.EFFICIENCY, 0.4, 0.5, "10.0 points lower"),
        (Measure.SPEED, 1.501, 1.5, "the same"),
        (Measure.TIME, None, 40_000, ""),
    ],
)
def test_a_change_says_which_way_it_went(measure, today, usual, text):
    assert progress.change_text(measure, today, usual) == text


def test_recent_days_give_the_share_of_games_won():
    stats = progress.form([WinCount(0, 6, 1), WinCount(1, 2, 1)], {Measure.TIME: [5000, 7000]})
    assert (stats.games_a_day, stats.values[Measure.WIN_RATE]) == (4, 0.25)
