"""Tests of the time account, on made-up games and on real ones with planted delays."""

import random

import pytest

from minesweeper import Board, formats
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart, time_account
from minesweeper.coach.timing.steps import Waste, steps_of
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Move, Record, Verb
from tests.shared import SHARED, needs_shared

BOARD = Board.parse("........\n........\n*.*...*.\n........")


def game(*moves):
    return Record(BOARD, tuple(Move(ms, Verb(verb), cell) for ms, verb, cell in moves))


def real_game(name):
    return next(formats.load_games(str(SHARED / "samples" / "archive" / name)))


def delayed(record, place, ms, extra=()):
    """Return the game with `extra` moves before a move, and `ms` added from that move on."""
    later = (move._replace(ms=move.ms + ms) for move in record.moves[place:])
    return record._replace(moves=(*record.moves[:place], *extra, *later))


def assert_only_this_grew(before, after, part, ms):
    for each in TimePart:
        growth = after.parts[each] - before.parts[each]
        assert growth == pytest.approx(ms if each is part else 0, abs=400), each


def roomy_steps(account):
    """Return the steps whose time was not used up by clicking and moving."""
    rest = TimePart.LOOKING, TimePart.THINKING
    return [step for step, parts in account.steps if any(parts[part] for part in rest)]


@pytest.mark.parametrize("seed", range(30))
def test_the_parts_add_up_to_the_time_of_any_game(seed):
    dice, ms = random.Random(seed), 0
    board = Board.random(8, 8, 6, start=(0, 0), seed=seed)
    moves = [Move(0, Verb.OPEN, (0, 0))]
    for _ in range(60):
        ms += dice.choice((0, 90, 400, 2500, 70_000))
        verb = dice.choice(list(Verb))
        cell = None if verb in (Verb.UNDO, Verb.REDO) else (dice.randrange(8), dice.randrange(8))
        moves.append(Move(ms, verb, cell))
    record = Record(board, tuple(moves))
    account = time_account(record)
    assert sum(account.parts.values()) == MetricsOverTime(record).final.counts.ms
    assert sum(account.thinking_by_technique.values()) == account.parts[TimePart.THINKING]
    assert min(account.parts.values()) >= 0


def test_a_step_of_over_a_minute_is_time_away():
    parts = time_account(game((0, "open", (0, 0)), (61_000, "open", (1, 2)))).parts
    assert parts[TimePart.AWAY] == 61_000


def test_a_pattern_that_ends_in_a_flag_and_a_chord_is_still_a_pattern():
    record = game((0, "open", (0, 0)), (3000, "flag", (0, 2)), (3100, "chord", (0, 1)))
    (step,) = steps_of(record._replace(board=Board.parse("...\n...\n*.*\n...")), ())
    assert step.technique is Technique.ONE_TWO_ONE
    assert [click.waste for click in step.clicks] == [None, None]


def test_each_kind_of_wasted_click():
    record = game(
        (0, "open", (0, 0)),
        (1000, "chord", (1, 1)),
        (1200, "flag", (1, 2)),
        (1400, "clear", (1, 2)),
        (1600, "flag", (6, 2)),
        *((2000, "open", (x, y)) for y in (2, 3) for x in range(8) if (x, y) not in BOARD.mines),
    )
    wastes = [click.waste for click in steps_of(record, ())[0].clicks]
    assert wastes == [Waste.NO_EFFECT, Waste.TAKEN_BACK, Waste.TAKEN_BACK, Waste.UNUSED_FLAG, None]


def test_a_flag_that_an_unfinished_game_could_still_use_is_not_wasted():
    (step,) = steps_of(game((0, "open", (0, 0)), (900, "flag", (0, 2))), ())
    assert step.clicks[0].waste is None


@needs_shared
@pytest.mark.parametrize("name", ["expert_01.avf", "expert_07.avf", "expert_12.avf"])
class TestPlantedDelays:
    def test_a_wait_before_an_easy_move_is_looking(self, name):
        record = real_game(name)
        before = time_account(record)
        step = [step for step in roomy_steps(before) if step.is_easy][20]
        after = time_account(delayed(record, step.clicks[-1].move, 3000))
        assert_only_this_grew(before, after, TimePart.LOOKING, 3000)

    def test_a_wait_before_a_pattern_is_thinking_about_that_pattern(self, name):
        record = real_game(name)
        before = time_account(record)
        step = next(step for step in roomy_steps(before) if not step.is_easy)
        after = time_account(delayed(record, step.clicks[-1].move, 3000))
        assert_only_this_grew(before, after, TimePart.THINKING, 3000)
        spent = [account.thinking_by_technique[step.technique] for account in (before, after)]
        assert spent[1] - spent[0] == pytest.approx(3000, abs=100)

    def test_empty_clicks_are_wasted(self, name):
        record = real_game(name)
        before = time_account(record)
        step, click_ms = roomy_steps(before)[20], round(before.speed.click_ms)
        clicks = [Move(step.start_ms + click_ms * n, Verb.OPEN, step.start_cell) for n in range(15)]
        after = time_account(delayed(record, step.clicks[0].move, 15 * click_ms, clicks))
        assert_only_this_grew(before, after, TimePart.WASTED, 15 * click_ms)
