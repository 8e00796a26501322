"""Test every page's model against a plain calculation over `history --json`."""

import itertools
import json
import math
import random
import time
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from statistics import correlation, fmean, linear_regression, median, median_low

import pytest

from minesweeper.coach.review.moments import MomentKind, moments_of
from minesweeper.coach.statistics.trend import Measure
from minesweeper.coach.timing.account import TimePart, time_account
from minesweeper.controller.history.exporting import json_lines
from minesweeper.controller.statistics import speed as speed_page
from minesweeper.controller.statistics.games import GameFilter, game_list
from minesweeper.controller.statistics.losses import losses
from minesweeper.controller.statistics.overview import overview
from minesweeper.controller.statistics.records import records
from minesweeper.controller.statistics.selection import Period, Selection
from minesweeper.controller.statistics.speed import speed
from minesweeper.controller.statistics.trends import MAX_DOTS, trend
from minesweeper.controller.statistics.usual import usual
from minesweeper.core.metrics.past_game import Flags, Result
from minesweeper.core.rules.mode import Mode
from minesweeper.language import format_share, format_time
from minesweeper.solver.moves.burst import opening_burst
from minesweeper.store import Store
from minesweeper.store.history import query
from minesweeper.store.history.query import SortOrder
from tests.players import Habits, analyse_all, fill_history
from tests.store.past import BEGINNER, EXPERT, fill, simulated_games

PERIODS = Period.EVER, Period.QUARTER, Period.WEEK
VALUES = {
    Measure.TIME: lambda game: game["seconds"] * 1000,
    Measure.SPEED: lambda game: game["bbbv_per_second"],
    Measure.EFFICIENCY: lambda game: game["efficiency"],
}


def printed(store):
    """Return the player's own Classic games as `history --json` prints them, with their ids."""
    games = json.loads("".join(json_lines(store.history)))
    for game, past in zip(games, store.history.games(), strict=True):
        game["id"] = past.id
    return [game for game in games if game["mode"] == "classic" and game["player"] != "Rival"]


def within(games, period):
    first = str(date.today() - timedelta(period.value - 1)) if period.value else ""
    return [game for game in games if game["date"] >= first]


def wins_of(games):
    return [game for game in games if game["won"] and not game["helped"]]


def is_restart(game):
    """Tell whether a game was given up after a few clicks."""
    has_barely_begun = game["clicks"] <= 10 and game["solved_bbbv"] * 10 <= game["bbbv"]
    return game["status"] == "playing" and (game["clicks"] <= 3 or has_barely_begun)


def with_flags(games, flags):
    wanted = {Flags.ANY: (True, False), Flags.WITH: (False,), Flags.WITHOUT: (True,)}[flags]
    return [game for game in games if game["no_flags"] in wanted]


@pytest.fixture(scope="module", params=[0, 1])
def long_history(request, tmp_path_factory):
    """Provide 4,000 games in any order. Some are imported, a rival's, or in another mode."""
    rng, games = random.Random(request.param), []
    for game in simulated_games(4000, days=200, seed=request.param):
        is_short = game.counts.clicks <= 10 and game.counts.solved_bbbv * 10 <= game.counts.bbbv
        if game.result is Result.ABANDONED and is_short:
            continue
        kinds = [
            {},
            {"imported": True, "player": "Me"},
            {"imported": True, "player": "Rival"},
            {"mode": Mode.FAIR},
        ]
        (kind,) = rng.choices(kinds, [6, 2, 1, 1])
        games.append(game._replace(helped=game.result is Result.HELPED, **kind))
    rng.shuffle(games)
    with closing(Store(str(tmp_path_factory.mktemp("long")))) as store:
        fill(store, games)
        if request.param:  # This rebuilds the records. Otherwise the triggers have kept them.
            store.players.choose({"Rival": False})
        else:
            store.remove_games([game.id for game in games])
            store.history.removals.forget([game.id for game in games])
            store.players.choose({"Rival": False})
            fill(store, games)
        yield Selection(store, Mode.CLASSIC, EXPERT), printed(store)


@pytest.fixture(scope="module")
def played_history(tmp_path_factory):
    """Provide 70 analysed games with replays, some of which end in the opening burst."""
    with closing(Store(str(tmp_path_factory.mktemp("played")))) as store:
        fill_history(store, 70, Habits(guessing=0.08, slipping=0.01, burst_clicks=1), days=14)
        analyse_all(store)
        games = printed(store)
        for game in games:
            game["record"] = store.history.replay(game["id"])
        yield Selection(store, Mode.CLASSIC, BEGINNER), games


@pytest.mark.parametrize("period", PERIODS)
def test_the_overview(long_history, period):
    selection, games = long_history
    page = overview(selection._replace(period=period))
    best, usual_tile, won, _streak = page.tiles
    times = [VALUES[Measure.TIME](game) for game in wins_of(games)]
    now, before = median(times[-100:]), median(times[-200:-100])
    assert (best.value, usual_tile.value) == (format_time(min(times)), format_time(now))
    change = "faster" if now < before else "slower"
    assert usual_tile.note == f"{format_time(abs(now - before), 1)} {change} than before"
    assert usual_tile.is_good == (now < before)
    here = [game for game in within(games, period) if not game["imported"]]
    counted = [game for game in here if not is_restart(game)]
    assert won.value == format_share(fmean(game["won"] for game in counted))
    assert won.note == f"of {len(counted):,} games"
    assert f"leaves out {len(here) - len(counted):,} restarts. Imported" in page.win_rate_note


@pytest.mark.parametrize(("today_ms", "said"), [(40_000, "faster"), (200_000, "slower")])
def test_today_is_compared_with_the_usual(today_ms, said):
    store = Store()
    wins = [game for game in simulated_games(600, days=60) if game.result is Result.WON]
    earlier = [game._replace(date=game.date - 2 * 86_400) for game in wins]
    counts = wins[0].counts._replace(ms=today_ms)
    fill(store, [*earlier, wins[0]._replace(id="today", date=int(time.time()), counts=counts)])
    gap = abs(today_ms - median(game["seconds"] * 1000 for game in printed(store)[-100:]))
    page = overview(Selection(store, Mode.CLASSIC, EXPERT))
    assert page.today == f"Today’s win was {format_time(gap)} {said} than usual."


@pytest.mark.parametrize("period", PERIODS)
@pytest.mark.parametrize("measure", Measure)
def test_a_trends_line_is_the_usual_of_all_the_wins_and_only_its_dots_are_a_sample(
    long_history, measure, period
):
    selection, games = long_history
    wins, value = wins_of(games), VALUES.get(measure)
    found = trend(selection._replace(period=period), measure)
    if measure is Measure.ADJUSTED_TIME:
        bbbvs, times = zip(*((game["bbbv"], game["seconds"]) for game in wins[-100:]), strict=True)
        slope = linear_regression(list(map(math.log, bbbvs)), list(map(math.log, times))).slope

        def value(game):
            return game["seconds"] * 1000 * (median_low(bbbvs) / game["bbbv"]) ** min(slope, 1)

        assert f"explains {correlation(bbbvs, times) ** 2:.0%} of" in found.note
    for point in found.line:
        until = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(point.date))
        latest = [game for game in wins if game["date"] <= until][-100:]
        assert point.value == pytest.approx(median(map(value, latest)), rel=1e-4)
    assert found.line[-1].value == pytest.approx(median(map(value, wins[-100:])), rel=1e-4)
    shown = {game["id"]: value(game) for game in within(wins, period)}
    assert min(len(shown), MAX_DOTS) <= len(found.dots) <= MAX_DOTS + 2
    assert all(dot.value == pytest.approx(shown[dot.game], rel=1e-4) for dot in found.dots)
    assert ("some of your" in found.note) == (len(found.dots) < len(shown))
    tiles = overview(selection).tiles + speed(selection).tiles
    assert measure.text(found.line[-1].value) in [tile.value for tile in tiles]


@pytest.mark.parametrize("flags", Flags)
def test_the_records(long_history, flags):
    selection, games = long_history
    page, wins = records(selection, flags), with_flags(wins_of(games), flags)
    assert [record.measure for record in page.records] == list(VALUES)
    for measure, tile, history in page.records:
        sign, holders = -1 if measure is Measure.TIME else 1, wins[:1]
        for game in wins:
            if sign * VALUES[measure](game) > sign * VALUES[measure](holders[-1]):
                holders.append(game)
        assert [point.game for point in history] == [game["id"] for game in holders]
        assert tile.value == measure.text(VALUES[measure](holders[-1]))
    fastest = {}
    for game in sorted(wins, key=VALUES[Measure.TIME]):
        fastest.setdefault(game["bbbv"], (game["bbbv"], round(game["seconds"] * 1000), game["id"]))
    assert [(b.bbbv, b.ms, b.game_id) for b in page.by_bbbv] == sorted(fastest.values())


@pytest.mark.parametrize("few", [0, 1000], ids=["by index", "sorted afresh"])
def test_the_list_of_games(long_history, monkeypatch, few):
    monkeypatch.setattr(query, "_MAX_SORTED_WITHOUT_INDEX", few)
    selection, games = long_history
    statuses = {(Result.WON, Result.HELPED): "won", (Result.LOST,): "lost"}
    orders = {SortOrder.DATE: "date", SortOrder.TIME: "seconds", SortOrder.BBBV: "bbbv"}
    cases = itertools.product(PERIODS[:2], statuses, Flags, (None, (160, 175)), orders)
    for period, results, flags, bbbv, order in cases:
        lowest, highest = bbbv or (0, 999)
        expected = [
            game
            for game in with_flags(within(games, period), flags)
            if game["status"] == statuses[results] and lowest <= game["bbbv"] <= highest
        ]
        expected.sort(key=lambda game: (game[orders[order]], game["date"]), reverse=True)
        wanted = GameFilter(results, flags, bbbv)
        found = game_list(selection._replace(period=period), wanted, order, True)
        assert found.count == len(expected)
        first_pages = itertools.chain(*itertools.islice(found.pages, 2))
        assert [game.id for game in first_pages] == [game["id"] for game in expected[:50]]


@pytest.mark.parametrize("period", [Period.EVER, Period.WEEK])
@pytest.mark.parametrize("single_wins", [0, 500], ids=["by day", "by game"])
def test_the_speed_page(played_history, monkeypatch, period, single_wins):
    monkeypatch.setattr(speed_page, "_MAX_SINGLE_WINS", single_wins)
    selection, games = played_history
    page, wins = speed(selection._replace(period=period)), wins_of(within(games, period))
    accounts = [time_account(game["record"]) for game in wins]
    first = 0
    for block in page.blocks:
        last = first + block.games
        means = {
            part: fmean(each.parts[part] for each in accounts[first:last]) for part in TimePart
        }
        assert block.parts == pytest.approx(means)
        seconds = fmean(game["seconds"] for game in wins[first:last])
        assert sum(block.parts.values()) == pytest.approx(seconds * 1000)
        first = last
    assert first == len(wins) and page.note == f"This is based on {len(wins)} wins."
    thinking = sum((Counter(each.thinking_by_technique) for each in accounts), Counter())
    found = {each.technique: each.ms_a_game * len(wins) for each in page.thinking}
    visible = {technique: ms for technique, ms in thinking.items() if ms >= 10 * len(wins)}
    assert found and found == pytest.approx(visible)


def test_the_usual_parts_are_medians(played_history):
    selection, games = played_history
    accounts = [time_account(game["record"]) for game in wins_of(games)]
    expected = {part: median(each.parts[part] for each in accounts) for part in TimePart}
    assert usual(selection.store.history, Mode.CLASSIC, BEGINNER).parts == expected


@pytest.mark.parametrize("period", [Period.EVER, Period.WEEK])
def test_the_losses_page(played_history, period):
    selection, games = played_history
    page, games = losses(selection._replace(period=period)), within(games, period)
    deaths = [game["record"] for game in games if game["status"] == "lost"]
    lost = [list(moments_of(record))[-1] for record in deaths if not opening_burst(record).is_fatal]
    assert 0 < len(lost) < len(deaths) and page.judged == len(lost)
    causes = Counter(loss.cause.label for loss in lost)
    assert {group.label: group.games for group in page.causes if group.games} == causes
    mistakes = [loss for loss in lost if loss.kind is not MomentKind.FORCED]
    assert (page.luck, page.mistakes) == (len(lost) - len(mistakes), len(mistakes))
    assert page.headline == f"Mistakes caused {len(mistakes)} of {len(lost)} recent losses."
    missed = Counter(loss.technique for loss in mistakes)
    assert {group.technique: group.games for group in page.techniques} == missed
    risks = sum(
        moment.kind is MomentKind.NEEDLESS and moment.move >= opening_burst(game["record"]).end
        for game in wins_of(games)
        for moment in moments_of(game["record"])
    )
    assert sum(group.games for group in page.risks) == risks > 1
    assert page.risks_in_wins.startswith(f"You survived {risks} needless guesses")
