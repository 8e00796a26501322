"""Test the trends, records and losses that Statistics reads from the history."""

import time

import pytest

from minesweeper import Board
from minesweeper.coach.progress import Measure
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.techniques import Technique
from minesweeper.controller.history import losses
from minesweeper.controller.history.progress import (
    MAX_POINTS,
    USUAL_DAYS,
    Period,
    Progress,
    game_texts,
)
from minesweeper.core.metrics.past_game import Result, midnight
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from minesweeper.store.history.importer import Importer
from tests.store.past import BEGINNER, DAY, EXPERT, add, fill, played, simulated_games


def beginner(store, period=Period.EVER):
    return Progress(store.history, Mode.CLASSIC, BEGINNER, period)


def test_today_the_usual_and_the_records_leave_out_help_and_restarts():
    store, earlier = Store(), time.time() - 10 * DAY
    add(store, played(1, ms=5000, flags=True), earlier)
    for result in (Result.WON, Result.LOST, Result.LOST):
        add(store, played(1, result, 9000), earlier)
    for result, ms in ((Result.WON, 6000), (Result.HELPED, 1000), (Result.RESTART, 0)):
        add(store, played(1, result, ms))
    today, usual = beginner(store).today(), beginner(store).usual()
    assert (today.games_a_day, today.values[Measure.TIME]) == (2, 6000)
    assert (usual.games_a_day, usual.values[Measure.TIME]) == (4, 7000)
    assert (today.values[Measure.WIN_RATE], usual.values[Measure.WIN_RATE]) == (1, 0.5)
    records = {record.label: record.value for record in beginner(store).records()}
    assert (records["Time"], records["Time without flags"]) == (
        Measure.TIME.text(5000),
        Measure.TIME.text(6000),
    )
    week = beginner(store, Period.WEEK)
    assert week.records()[0].value == Measure.TIME.text(6000) and week.usual().games_a_day is None
    trend = week.trend(Measure.TIME)
    assert ([point.value for point in trend.points], trend.bests) == ([6000], [5000])


@pytest.mark.parametrize(
    ("period", "days"),
    [(Period.TODAY, 1), (Period.WEEK, 7), (Period.MONTH, 30), (Period.YEAR, 365)],
)
def test_a_period_starts_at_midnight_and_counts_today_as_one_of_its_days(period, days):
    store, start = Store(), midnight(time.time(), days - 1)
    add(store, played(1, ms=5000), start - 1)
    inside = add(store, played(1, ms=6000), start)
    progress = beginner(store, period)
    assert [point.game for point in progress.trend(Measure.TIME).points] == [inside]
    assert progress.records()[0].game.id == inside
    assert progress.query.count(Result.WON) == 1


def test_the_usual_win_rate_comes_from_the_latest_days():
    store, now = Store(), time.time()
    add(store, played(1, Result.LOST), midnight(now, USUAL_DAYS + 1))
    win = next(simulated_games(1, field=BEGINNER))._replace(result=Result.WON)
    days = range(1, USUAL_DAYS + 1)
    fill(store, [win._replace(id=str(day), date=midnight(now, day)) for day in days])
    assert beginner(store).usual().values[Measure.WIN_RATE] == 1


def test_the_win_rate_of_a_short_history_is_the_share_of_games_won():
    store = Store()
    for result in (Result.WON, Result.LOST, Result.LOST, Result.ABANDONED, Result.RESTART):
        add(store, played(1, result))
    assert [point.value for point in beginner(store).trend(Measure.WIN_RATE).points] == [0.25]


def test_a_chart_starts_from_the_best_time_set_before_its_period():
    store = Store()
    for days_ago, ms in ((20, 9000), (10, 5000), (0, 7000)):
        add(store, played(1, ms=ms), time.time() - days_ago * DAY)
    assert beginner(store, Period.WEEK).trend(Measure.TIME).bests == [5000]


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
    assert beginner(store).records()[1].game is None
    assert not beginner(store).trend(Measure.SPEED).points


def test_imported_wins_are_charted_but_left_out_of_the_win_rate():
    store = Store()
    importer = Importer(store.history)
    importer.add(played(1, started=1.6e9))
    importer.flush()
    assert [point.date for point in beginner(store).trend(Measure.TIME).points] == [1.6e9]
    assert not beginner(store).trend(Measure.WIN_RATE).points


def test_a_long_history_is_sampled_with_its_best_and_its_latest_win():
    store, games = Store(), list(simulated_games(4000))
    fill(store, games)
    wins = [game for game in games if game.result is Result.WON]
    progress = Progress(store.history, Mode.CLASSIC, EXPERT)
    trend = progress.trend(Measure.TIME)
    assert MAX_POINTS <= len(trend.points) < MAX_POINTS + 50 < len(wins)
    assert trend.bests[-1] == min(game.counts.ms for game in wins)
    assert trend.points[-1].game == wins[-1].id and trend.medians[-1] < trend.medians[0] * 0.8
    rates = progress.trend(Measure.WIN_RATE)
    assert 30 < len(rates.points) <= 60 and rates.medians[-1] > rates.medians[0]


def lost(*moves):
    """Return a game with these moves, on a board where a 1-2-1 gives away all the mines."""
    board = Board.parse("*.*\n...\n...")
    later = (Move(2000, verb, cell) for verb, cell in moves)
    return Record(board, (Move(0, Verb.OPEN, (1, 2)), *later))


def test_losses_are_judged_once_and_name_the_pattern_missed():
    store = Store()
    for _ in range(2):
        add(store, lost((Verb.OPEN, (0, 0))))
    add(store, lost((Verb.FLAG, (1, 0)), (Verb.CHORD, (0, 1))))
    progress = Progress(store.history, Mode.CLASSIC, Field(3, 3, 2))
    first = losses.HowILose(progress)
    assert first.waiting == 3
    while first.waiting:
        first.work(1)
    first.close()
    again = losses.HowILose(progress)
    assert not again.waiting and again.causes == first.causes
    assert [share.games for share in again.causes] == [0, 0, 2, 1]
    assert again.missed[0].technique not in (None, Technique.GUESS)
    assert sum(share.games for share in again.missed) == 3
    assert again.headline == "100% of your losses could have been avoided."
    again.close()


def test_forced_guesses_are_not_avoidable_and_the_most_missed_technique_comes_first():
    store = Store()
    rare, common = [technique for technique in Technique if technique is not Technique.GUESS][:2]
    verdicts = [
        (MomentKind.NEEDLESS.value, technique.value) for technique in (rare, common, common)
    ]
    verdicts.append((MomentKind.FORCED.value, ""))
    store.history.save_loss_causes(
        [(*verdict, add(store, played(1, Result.LOST))) for verdict in verdicts]
    )
    summary = losses.HowILose(beginner(store))
    assert summary.headline == "75% of your losses could have been avoided."
    assert [(group.technique, group.games) for group in summary.missed] == [(common, 2), (rare, 1)]
    summary.close()
