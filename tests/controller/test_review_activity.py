"""Test the review through the controller: its replay, its moments and its commands."""

import pytest

from minesweeper import Board
from minesweeper.coach.techniques import Technique
from minesweeper.controller.input.commands import Command
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED, EXPLODED, Highlight
from minesweeper.formats.replays import evfs
from minesweeper.store import Store
from tests.formats import replays
from tests.games import (
    Clock,
    begin,
    caption_text,
    lose,
    run_if_available,
    start,
    tile,
    wait_until_idle,
    win,
)

# A forced guess, then at the very same time a needless one, which loses.
LOST = Record(
    Board.parse(".*...*"),
    (Move(0, Verb.OPEN, (0, 0)), Move(400, Verb.OPEN, (2, 0)), Move(400, Verb.OPEN, (5, 0))),
)


def analysed(controller):
    while controller.activity.ms_to_wake == 0:
        controller.activity.wake()
    return controller


def press(controller, *commands):
    for command in commands:
        assert run_if_available(controller, command), command
        wait_until_idle(controller)
    return caption_text(controller)


@pytest.fixture
def review(tmp_path):
    return analysed(start(tmp_path, record=LOST))


def test_the_replay_starts_before_any_move_is_judged(tmp_path):
    controller = start(tmp_path, record=LOST)
    timeline_model = controller.activity.timeline_model()
    assert timeline_model.running and not timeline_model.marks
    assert caption_text(controller).startswith("Lost after 0.40 s.")
    assert len(analysed(controller).activity.timeline_model().marks) == 2


def test_a_step_to_a_moment_that_is_not_found_yet_is_not_lost(tmp_path):
    controller = start(tmp_path, record=LOST)
    run_if_available(controller, Command.NEXT_MOMENT)
    assert press(controller, Command.NEXT_MOMENT).startswith("Needless guess")


def test_one_key_goes_round_the_moments_and_stops_before_each_move(review):
    assert press(review, Command.NEXT_MOMENT).startswith("Forced guess, 25% risk.")
    assert tile(review, (2, 0)) == COVERED
    assert press(review, Command.NEXT_MOMENT).startswith("Needless guess, 50% risk.")
    assert (tile(review, (2, 0)), tile(review, (5, 0))) == (1, COVERED)
    assert review.activity.scene().highlights == {(5, 0): Highlight.WRONG, (3, 0): Highlight.SAFE}
    assert press(review, Command.NEXT_MOMENT).startswith("Lost after")
    assert tile(review, (5, 0)) == EXPLODED and not review.activity.scene().highlights
    assert "Moment 2 of 2." in press(review, Command.PREVIOUS_MOMENT)
    assert "Moment 1 of 2." in press(review, *[Command.NEXT_MOMENT] * 2)


def test_the_first_moment_is_next_however_far_the_replay_has_run(tmp_path):
    clock, late = Clock(), LOST._replace(moves=(*LOST.moves[:2], LOST.moves[2]._replace(ms=800)))
    controller = analysed(start(tmp_path, clock, record=late))
    controller.pause_while_hidden()
    controller.resume_after_hiding()
    clock.seconds += 1
    controller.activity.wake()
    assert "Moment 1 of" in press(controller, Command.NEXT_MOMENT)
    controller.activity.seek(600)
    assert "Moment 2 of" in press(controller, Command.NEXT_MOMENT)


def test_the_proof_comes_in_steps_and_then_the_remark_again(review):
    remark = press(review, Command.NEXT_MOMENT, Command.NEXT_MOMENT)
    assert "Proof, step 1 of 2." in press(review, Command.HINT)
    assert "is safe" in press(review, Command.HINT)
    assert press(review, Command.HINT) == remark


def test_the_timeline_names_no_rate_before_there_is_one(review):
    press(review, Command.TO_START)
    assert review.activity.timeline_model().progress == ("3BV 0/2",)


def test_the_figures_are_those_before_the_move_of_a_moment(review):
    press(review, Command.FIGURES, Command.NEXT_MOMENT, Command.NEXT_MOMENT)
    figures = {row.label: row.value for row in review.activity.timeline_model().figures}
    assert (figures["Left clicks"], figures["Time"]) == ("2", "0.40\xa0s")
    assert "Estimated time" in figures and "STNB" not in figures


@pytest.mark.parametrize("command", [Command.HINT, Command.REVIEW])
def test_why_i_lost_is_one_step_and_leaves_the_game_alone(tmp_path, command):
    controller = start(tmp_path, seed=3)
    lose(controller)
    record = controller.activity.game.record
    assert "Proof, step 1" in press(controller, command)
    assert EXPLODED not in controller.activity.scene().tiles
    press(controller, Command.BACK)
    assert controller.activity.game.record == record


def test_play_from_here_goes_on_from_the_position_and_counts_nowhere(tmp_path):
    controller = start(tmp_path)
    begin(controller)
    before = controller.activity.scene().tiles
    lose(controller)
    press(controller, Command.REVIEW, Command.TO_END, Command.PLAY_FROM_HERE)
    assert controller.activity.scene().tiles == before
    win(controller)
    assert controller.activity.play.status == "won"
    counts = Store(str(tmp_path)).scores()[Mode.CLASSIC]["beginner"]
    assert (counts.played, counts.won, counts.times) == (1, 0, ())


def test_the_advice_and_each_moment_lead_to_their_puzzles(review, monkeypatch):
    asked = []
    monkeypatch.setattr(review, "practise", asked.append)
    press(review, Command.PRACTISE, Command.NEXT_MOMENT, Command.PRACTISE)
    assert asked == [Technique.SINGLE, Technique.GUESS]


def test_a_win_is_paced_against_the_best_game_on_its_field(tmp_path):
    clock = Clock()
    controller = start(tmp_path, clock)
    for seconds, gap in ((10, "Your best game"), (14, "4.0\xa0s behind your best")):
        win(controller, clock, seconds)
        press(controller, Command.REVIEW, Command.TO_END)
        assert analysed(controller).activity.timeline_model().gap == gap
        press(controller, Command.NEW)


def test_a_run_has_no_more_buttons_than_one_game(review):
    usual = review.caption().buttons
    review.open(evfs.read(replays.evfs(replays.old_evf(3), replays.old_evf(3))))
    assert review.caption().buttons == (*usual[:-1], Command.NEXT_GAME)
