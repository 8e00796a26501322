"""Test the Sprint through the controller, and its positions against the exact odds."""

import re
from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.puzzles.topics import Mix
from minesweeper.coach.sprint.positions import deal_position, slowest_positions
from minesweeper.controller.input.commands import Command
from minesweeper.controller.practice.sprint import SprintActivity
from minesweeper.controller.scene import Face
from minesweeper.core.metrics.basic import counts_of
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver import no_guess_board, probabilities
from tests.games import Clock, caption_text, run_if_available, start, wait_until_idle
from tests.language import made_up
from tests.reviews import slow_win
from tests.store.past import add


def cells_with(state, is_wanted):
    return [cell for cell, risk in probabilities(state.position).items() if is_wanted(risk)]


class Sprinter:
    """Plays a Sprint through a controller whose clock the test sets."""

    def __init__(self, folder):
        self.folder, self.clock = folder, Clock()
        self.controller = start(folder, self.clock)

    def begin(self):
        self.sprint = SprintActivity(self.controller, Random(1))
        self.controller.push(self.sprint)
        wait_until_idle(self.controller)

    def click(self, is_wanted=lambda risk: risk == 0, seconds=1):
        cell = cells_with(self.sprint.clearing.state, is_wanted)[0]
        self.clock.seconds += seconds
        self.sprint.open(cell)
        wait_until_idle(self.controller)
        return cell

    def finish(self):
        self.clock.seconds += 60
        self.sprint.wake()

    @property
    def text(self):
        return caption_text(self.controller).replace("\xa0", " ")


@pytest.fixture
def player(home):
    player = Sprinter(home)
    yield player
    player.controller.close()


@pytest.mark.parametrize("seed", range(4))
def test_a_position_is_cleared_when_nothing_more_can_be_proved(seed):
    position = deal_position(Random(seed))
    state = position.start()
    before, covered = counts_of(state).solved_bbbv, set(probabilities(state.position))
    while not state.is_over and (safe := cells_with(state, lambda risk: risk == 0)):
        for cell in safe:
            state.apply(Move(0, Verb.OPEN, cell))
    assert covered - set(probabilities(state.position)) == position.provable
    assert counts_of(state).solved_bbbv - before == position.bbbv >= 10


def test_the_score_is_the_3bv_of_one_position_after_another_and_the_best_is_kept(player):
    player.begin()
    player.clock.seconds += 100  # The clock waits for the first click.
    first = player.sprint.clearing
    while player.sprint.clearing is first:
        player.click()
    score = first.position.bbbv
    assert f"Score: {score}" in player.text
    player.finish()
    assert f"Time is up. Your score is {score}. That is your best." in player.text
    assert player.sprint.scene().face is Face.COOL and not player.sprint.takes_moves
    player.controller.close()
    player.controller = start(player.folder, player.clock)
    player.begin()
    player.click()
    player.finish()
    assert f"Your best is {score}." in player.text
    assert player.controller.store.practice.best_sprint() == score
    assert player.controller.store.history.count() == 0


@pytest.mark.parametrize(
    ("is_wanted", "headline", "mark"),
    [
        (lambda risk: risk == 1, "That is a mine. It costs 5 s.", Highlight.LOOK),
        (lambda risk: 0 < risk < 1, "That was a guess. It costs 5 s.", Highlight.SAFE),
    ],
    ids=["mine", "guess"],
)
def test_a_fault_costs_time_opens_nothing_and_shows_why(player, is_wanted, headline, mark):
    player.begin()
    state = player.sprint.clearing.state
    for cell in cells_with(state, is_wanted)[:1]:
        state.apply(Move(0, Verb.CLEAR, cell))
    tiles = player.sprint.scene().tiles
    cell = player.click(is_wanted)
    player.clock.seconds += 20  # Reading the reason is free.
    scene = player.sprint.scene()
    assert player.text.startswith(headline) and (scene.seconds, scene.tiles) == (55, tiles)
    assert scene.highlights[cell] is Highlight.WRONG and mark in scene.highlights.values()
    player.click()
    player.clock.seconds += 2
    assert player.sprint.scene().seconds == 53 and not player.sprint.scene().highlights


def test_a_fault_is_worded_again_in_a_new_language(player, tmp_path):
    player.begin()
    player.click(lambda risk: 0 < risk < 1)
    assert "crossed cell" in player.text
    with made_up.installed(tmp_path):
        player.controller.language.choose(made_up.CODE)
        assert re.findall("[a-z]{2,}", player.text) == []


def test_a_click_after_the_minute_scores_nothing(player):
    player.begin()
    player.click()
    score = player.sprint.score
    for _ in range(3):
        player.click(seconds=61)
    assert player.sprint.score == score and player.text.startswith("Time is up.")


def test_skip_costs_time_and_a_hidden_sprint_waits(player):
    player.begin()
    first = player.sprint.clearing
    run_if_available(player.controller, Command.NEXT)
    wait_until_idle(player.controller)
    player.controller.pause_while_hidden()
    player.clock.seconds += 100
    assert player.sprint.scene().paused and player.sprint.clearing is not first
    player.controller.resume_after_hiding()
    assert player.sprint.scene().seconds == 57


def game_with_one_slow_move(board):
    """Return a won game at an even pace but for one long look, and the position at that look."""
    state, ms, slow = GameState(board, [Move(0, Verb.OPEN, (3, 3))]), 0, None
    while not state.is_over:
        x, y = state.last_cell
        safe = cells_with(state, lambda risk: risk == 0)
        ms += 200
        if len(state.moves) == 4:
            ms, slow = ms + 5000, state.position
        state.apply(Move(ms, Verb.OPEN, min(safe, key=lambda at: abs(at[0] - x) + abs(at[1] - y))))
    return Record(board, tuple(state.moves)), slow


def test_the_players_slowest_position_comes_first(player):
    record, slow = game_with_one_slow_move(no_guess_board(16, 12, 36, (3, 3), seed=2))
    assert slowest_positions(record)[0].start().position == slow
    add(player.controller.store, record)
    player.controller.practise(Mix.SPRINT)
    wait_until_idle(player.controller)
    assert player.controller.activity.scene().tiles == slow.tiles
    assert "You were slow here in one of your games." in player.text


def test_a_small_board_is_extended_and_keeps_its_numbers():
    record, _slow = game_with_one_slow_move(no_guess_board(9, 9, 16, (3, 3), seed=1))
    board = slowest_positions(record)[0].board
    assert isinstance(board, Board) and board.field[:2] == (16, 12)
    assert {cell for cell in board.mines if max(cell) <= 9} == set(record.board.mines)


@pytest.mark.parametrize("command", [Command.ADVICE, Command.PRACTISE])
def test_the_advice_about_looking_leads_to_the_sprint(player, command):
    controller = player.controller
    controller.review(slow_win())
    while controller.activity.analysis.advice is None:
        assert controller.activity.ms_to_wake is not None
        controller.activity.wake()
    assert "before an easy move" in controller.activity.analysis.advice.text
    assert run_if_available(controller, command)
    assert isinstance(controller.activity, SprintActivity)
