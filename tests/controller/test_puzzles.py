"""Test puzzles through the controller: answering, timing, counting and repeats."""

from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.board_text import TURNS, turned
from minesweeper.coach.puzzles.topics import Mix
from minesweeper.coach.techniques import Technique
from minesweeper.controller.input.commands import Command
from minesweeper.controller.practice import puzzle_queue
from minesweeper.controller.practice.puzzle import PuzzleActivity
from minesweeper.controller.practice.puzzle_queue import topic_rows
from minesweeper.controller.scene import Face
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver import probabilities
from tests.games import Clock, begin, caption_text, run_if_available, start, tile, wait_until_idle


class PuzzlePlayer:
    """Answers puzzles through a controller whose clock the test sets."""

    def __init__(self, folder):
        self.folder, self.clock = folder, Clock()
        self.controller = start(folder, self.clock)
        self.seed = 0

    def restart(self):
        self.controller.close()
        self.controller = start(self.folder, self.clock)

    def practise(self, topic):
        self.seed += 1
        self.controller.push(PuzzleActivity(self.controller, topic, Random(self.seed)))
        wait_until_idle(self.controller)

    @property
    def puzzle(self):
        return self.controller.activity.turn.puzzle

    def answer(self, right, seconds=2):
        puzzle = self.puzzle
        self.clock.seconds += seconds
        cells = puzzle.answers if right else puzzle.undecided - puzzle.answers
        self.controller.activity.open(min(cells))

    def go_on(self):
        assert run_if_available(self.controller, Command.NEXT)
        wait_until_idle(self.controller)

    def skill(self, technique):
        return next(
            row.skill for row in topic_rows(self.controller.store) if row.topic is technique
        )


@pytest.fixture
def player(home, repeatable_boards, monkeypatch):
    player = PuzzlePlayer(home)
    player.day = "monday"
    monkeypatch.setattr(puzzle_queue, "_today", lambda: player.day)
    yield player
    player.controller.close()


def is_another_view(puzzle, first):
    return puzzle.drawing in {turned(first.drawing, turn) for turn in range(1, TURNS)}


def test_answers_are_kept_by_technique_and_count_as_no_game(player):
    scores = player.controller.store.scores()
    player.practise(Technique.ONE_ONE)
    for right, seconds in ((True, 2), (False, 1), (True, 4)):
        player.answer(right, seconds)
        assert caption_text(player.controller).startswith(f"Right, in {seconds}.0 s.") == right
        player.go_on()
    player.go_on()  # A skip counts neither way.
    player.restart()
    assert (
        player.skill(Technique.ONE_ONE) == (3, 2, 3000)
        and not player.skill(Technique.ONE_TWO).tried
    )
    assert player.controller.store.scores() == scores


def test_the_next_puzzles_are_made_ahead_and_then_it_sleeps(player, monkeypatch):
    player.practise(Technique.REDUCED)
    activity = player.controller.activity
    while activity.ms_to_wake is not None:
        assert not activity.busy
        activity.wake()
    monkeypatch.setattr(puzzle_queue, "deal_puzzle", None)
    first = player.puzzle
    run_if_available(player.controller, Command.NEXT)
    assert player.puzzle.drawing != first.drawing


def test_the_name_fits_the_frame_of_a_terminals_board(player):
    player.practise(Technique.REDUCED)
    assert player.controller.activity.name == "Known mines taken off"
    player.answer(True)
    assert player.controller.activity.name == "1 of 1 solved"


def test_a_hint_counts_as_a_miss_once(player):
    player.practise(Technique.ONE_ONE)
    run_if_available(player.controller, Command.HINT)
    wait_until_idle(player.controller)
    assert "Find a safe cell. Look at the framed numbers." in caption_text(player.controller)
    player.answer(True)
    assert caption_text(player.controller).startswith("Right, with a hint.")
    assert player.controller.activity.scene().face is Face.HAPPY
    assert player.skill(Technique.ONE_ONE) == (1, 0, None)


def test_a_double_click_neither_skips_the_answer_nor_answers_the_next(player):
    player.practise(Technique.ONE_ONE)
    activity, first = player.controller.activity, player.puzzle
    player.answer(True)
    activity.open((0, 0))
    assert player.puzzle is first
    player.clock.seconds += 1
    activity.open((0, 0))
    wait_until_idle(player.controller)
    player.answer(False, seconds=0.1)
    assert player.puzzle is not first and caption_text(player.controller) == "Find a safe cell."


def test_time_out_of_sight_is_not_counted(player):
    player.practise(Technique.ONE_ONE)
    player.controller.pause_while_hidden()
    player.clock.seconds += 500
    player.controller.resume_after_hiding()
    player.answer(True, seconds=3)
    assert player.skill(Technique.ONE_ONE).typical_ms == 3000


def test_flags_are_free_notes_and_a_chord_on_them_is_an_answer(player):
    player.practise(Technique.ONE_TWO_ONE)
    activity, puzzle = player.controller.activity, player.puzzle
    for cell in puzzle.odds.keys() - puzzle.undecided:
        if tile(player.controller, cell) == COVERED:
            activity.mark(cell, False)
            assert tile(player.controller, cell) == FLAG
    player.clock.seconds += 1
    for index in puzzle.argument().proof.numbers:
        activity.chord(puzzle.field.cell_at(index))
    assert caption_text(player.controller).startswith("Right")


def test_a_missed_puzzle_returns_turned_until_it_is_solved_on_two_days(player):
    player.practise(Technique.ONE_ONE)
    missed = player.puzzle
    player.answer(False)
    for _ in range(5):
        assert not is_another_view(player.puzzle, missed)
        player.go_on()
    assert is_another_view(player.puzzle, missed) and "met this one" in caption_text(
        player.controller
    )
    player.answer(True)
    for player.day, returns in (("monday", False), ("tuesday", True), ("wednesday", False)):
        player.restart()
        player.practise(Mix.MISTAKES)
        assert is_another_view(player.puzzle, missed) == returns
        assert ("No mistakes are waiting" in caption_text(player.controller)) != returns
        player.answer(True)


def test_a_certain_mine_that_lost_an_expert_game_is_the_first_of_my_mistakes(player):
    controller = player.controller
    player.practise(Technique.ONE_ONE)
    player.answer(False)
    controller.choose_level("expert")
    begin(controller)
    game = controller.activity
    while not {0, 1} <= set((odds := probabilities(game.play.position)).values()):
        game.open(min(odds.keys() - game.play.board.mines, key=odds.get))
    player.clock.seconds += 3
    game.open(max(odds, key=odds.get))
    assert game.play.status == "lost"
    seen = []
    for _ in range(2):
        player.restart()
        player.practise(Mix.MISTAKES)
        assert "From one of today’s games." in caption_text(player.controller)
        assert player.puzzle.field[:2] == (9, 9)
        seen.append(player.puzzle.drawing)
    assert seen[0] == seen[1]


def test_puzzles_go_on_without_a_database(home, repeatable_boards):
    player = PuzzlePlayer(home)
    path = player.controller.store.history.database.path
    (home / path).mkdir(parents=True)
    player.practise(Technique.ONE_ONE)
    missed = player.puzzle
    player.answer(False)
    assert "You can play on" in caption_text(player.controller)
    for _ in range(5):
        player.go_on()
    assert is_another_view(player.puzzle, missed)
    player.controller.close()


def test_the_review_of_a_loss_leads_to_the_puzzles_of_its_technique(player):
    controller = player.controller
    board = Board(9, 9, [(0, 0), (4, 0), (7, 0), (0, 2), (3, 2), (5, 2), (6, 2), (8, 2)])
    controller.review(Record(board, (Move(0, Verb.OPEN, (4, 8)), Move(900, Verb.OPEN, (3, 2)))))
    while Command.PRACTISE not in controller.actions():
        assert controller.activity.ms_to_wake is not None
        controller.activity.wake()
    run_if_available(controller, Command.PRACTISE)
    wait_until_idle(controller)
    assert player.puzzle.technique is controller.activity.topic is Technique.ONE_TWO


def test_an_answer_says_when_the_puzzle_will_come_back(player):
    player.practise(Technique.ONE_ONE)
    player.answer(right=False)
    assert "This one will come back." in player.controller.activity.caption().aside
    player.practise(Mix.MISTAKES)
    player.answer(right=True)
    assert "It returns on another day." in player.controller.activity.caption().aside
