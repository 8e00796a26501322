from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.board_text import TURNS, turned
from minesweeper.coach.puzzles.topics import Mix
from minesweeper.coach.techniques import Technique
from minesweeper.controller.input.commands import Command
from minesweeper.controller.practice import puzzle_queue as puzzle_supply
from minesweeper.controller.practice.puzzle import PuzzleActivity
from minesweeper.controller.practice.puzzle_queue import topic_rows
from minesweeper.controller.scene import Face
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver import probabilities
from tests.games import Clock, begin, do, said, settle, start, tile


class Pupil:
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
        settle(self.controller)

    @property
    def puzzle(self):
        return self.controller.activity.turn.puzzle

    def answer(self, right, seconds=2):
        puzzle = self.puzzle
        self.clock.seconds += seconds
        cells = puzzle.answers if right else puzzle.undecided - puzzle.answers
        self.controller.activity.open(min(cells))

    def go_on(self):
        assert do(self.controller, Command.NEXT)
        settle(self.controller)

    def skill(self, technique):
        return next(
            row.skill for row in topic_rows(self.controller.store) if row.topic is technique
        )


@pytest.fixture
def pupil(home, repeatable_boards, monkeypatch):
    pupil = Pupil(home)
    pupil.day = "monday"
    monkeypatch.setattr(puzzle_supply, "_today", lambda: pupil.day)
    yield pupil
    pupil.controller.close()


def is_another_view(puzzle, first):
    return puzzle.drawing in {turned(first.drawing, turn) for turn in range(1, TURNS)}


def test_answers_are_kept_by_idea_and_count_as_no_game(pupil):
    scores = pupil.controller.store.scores()
    pupil.practise(Technique.ONE_ONE)
    for right, seconds in ((True, 2), (False, 1), (True, 4)):
        pupil.answer(right, seconds)
        assert said(pupil.controller).startswith(f"Right, in {seconds}.0 s.") == right
        pupil.go_on()
    pupil.go_on()  # A skip counts neither way.
    pupil.restart()
    assert (
        pupil.skill(Technique.ONE_ONE) == (3, 2, 3000) and not pupil.skill(Technique.ONE_TWO).tried
    )
    assert pupil.controller.store.scores() == scores


def test_the_next_puzzles_are_made_ahead_and_then_it_sleeps(pupil, monkeypatch):
    pupil.practise(Technique.REDUCED)
    activity = pupil.controller.activity
    while activity.ms_to_wake is not None:
        assert not activity.busy
        activity.wake()
    monkeypatch.setattr(puzzle_supply, "deal_puzzle", None)
    first = pupil.puzzle
    do(pupil.controller, Command.NEXT)
    assert pupil.puzzle.drawing != first.drawing


def test_the_name_fits_the_frame_of_a_terminals_board(pupil):
    pupil.practise(Technique.REDUCED)
    assert pupil.controller.activity.name == "Known mines taken off"
    pupil.answer(True)
    assert pupil.controller.activity.name == "1 of 1 solved"


def test_a_hint_counts_as_a_miss_once(pupil):
    pupil.practise(Technique.ONE_ONE)
    do(pupil.controller, Command.HINT)
    settle(pupil.controller)
    assert "Find a safe cell. Look at the marked numbers." in said(pupil.controller)
    pupil.answer(True)
    assert said(pupil.controller).startswith("Right, with a hint.")
    assert pupil.controller.activity.scene().face is Face.HAPPY
    assert pupil.skill(Technique.ONE_ONE) == (1, 0, None)


def test_a_double_click_neither_skips_the_answer_nor_answers_the_next(pupil):
    pupil.practise(Technique.ONE_ONE)
    activity, first = pupil.controller.activity, pupil.puzzle
    pupil.answer(True)
    activity.open((0, 0))
    assert pupil.puzzle is first
    pupil.clock.seconds += 1
    activity.open((0, 0))
    settle(pupil.controller)
    pupil.answer(False, seconds=0.1)
    assert pupil.puzzle is not first and said(pupil.controller) == "Find a safe cell."


def test_time_out_of_sight_is_not_counted(pupil):
    pupil.practise(Technique.ONE_ONE)
    pupil.controller.conceal()
    pupil.clock.seconds += 500
    pupil.controller.reveal()
    pupil.answer(True, seconds=3)
    assert pupil.skill(Technique.ONE_ONE).typical_ms == 3000


def test_flags_are_free_notes_and_a_chord_on_them_is_an_answer(pupil):
    pupil.practise(Technique.ONE_TWO_ONE)
    activity, puzzle = pupil.controller.activity, pupil.puzzle
    for cell in puzzle.odds.keys() - puzzle.undecided:
        if tile(pupil.controller, cell) == COVERED:
            activity.mark(cell, False)
            assert tile(pupil.controller, cell) == FLAG
    pupil.clock.seconds += 1
    for index in puzzle.argument().proof.numbers:
        activity.chord(puzzle.field.cell_at(index))
    assert said(pupil.controller).startswith("Right")


def test_a_missed_puzzle_returns_turned_until_it_is_solved_on_two_days(pupil):
    pupil.practise(Technique.ONE_ONE)
    missed = pupil.puzzle
    pupil.answer(False)
    for _ in range(5):
        assert not is_another_view(pupil.puzzle, missed)
        pupil.go_on()
    assert is_another_view(pupil.puzzle, missed) and "met this one" in said(pupil.controller)
    pupil.answer(True)
    for pupil.day, returns in (("monday", False), ("tuesday", True), ("wednesday", False)):
        pupil.restart()
        pupil.practise(Mix.MISTAKES)
        assert is_another_view(pupil.puzzle, missed) == returns
        assert ("No mistakes are waiting" in said(pupil.controller)) != returns
        pupil.answer(True)


def test_a_certain_mine_that_lost_an_expert_game_is_the_first_of_my_mistakes(pupil):
    controller = pupil.controller
    pupil.practise(Technique.ONE_ONE)
    pupil.answer(False)
    controller.choose_level("expert")
    begin(controller)
    game = controller.activity
    while not {0, 1} <= set((odds := probabilities(game.play.position)).values()):
        game.open(min(odds.keys() - game.play.board.mines, key=odds.get))
    game.open(max(odds, key=odds.get))
    assert game.play.status == "lost"
    seen = []
    for _ in range(2):
        pupil.restart()
        pupil.practise(Mix.MISTAKES)
        assert "From one of today’s games." in said(pupil.controller)
        assert pupil.puzzle.field[:2] == (9, 9)
        seen.append(pupil.puzzle.drawing)
    assert seen[0] == seen[1]


def test_puzzles_go_on_without_a_database(home, repeatable_boards):
    pupil = Pupil(home)
    path = pupil.controller.store.database.path
    (home / path).mkdir(parents=True)
    pupil.practise(Technique.ONE_ONE)
    missed = pupil.puzzle
    pupil.answer(False)
    assert "You can play on" in said(pupil.controller)
    for _ in range(5):
        pupil.go_on()
    assert is_another_view(pupil.puzzle, missed)
    pupil.controller.close()


def test_the_review_of_a_loss_leads_to_the_puzzles_of_its_idea(pupil):
    controller = pupil.controller
    board = Board(9, 9, [(0, 0), (4, 0), (7, 0), (0, 2), (3, 2), (5, 2), (6, 2), (8, 2)])
    controller.review(Record(board, (Move(0, Verb.OPEN, (4, 8)), Move(900, Verb.OPEN, (3, 2)))))
    while Command.PRACTISE not in controller.actions():
        assert controller.activity.ms_to_wake is not None
        controller.activity.wake()
    do(controller, Command.PRACTISE)
    settle(controller)
    assert pupil.puzzle.technique is controller.activity.topic is Technique.ONE_TWO
