"""Test puzzles through the controller: answering, timing, counting and repeats."""

from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.board_text import TURNS, turned
from minesweeper.coach.puzzles.topics import Mix
from minesweeper.coach.techniques import Technique
from minesweeper.controller.input.commands import Command
from minesweeper.controller.practice import puzzle_queue, repeat_queue
from minesweeper.controller.practice.puzzle import PuzzleActivity
from minesweeper.controller.practice.puzzle_set import PuzzleSet
from minesweeper.controller.practice.results import Results
from minesweeper.controller.scene import Face
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from tests.games import Clock, caption_text, run_if_available, start, tile, wait_until_idle
from tests.store.past import add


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
        return self.controller.activity.current.puzzle

    def answer(self, right, seconds=2):
        puzzle, activity = self.puzzle, self.controller.activity
        self.clock.seconds += seconds
        if not right:
            activity.open(min(puzzle.covered - puzzle.answers))
        elif puzzle.takes_one_click:
            activity.open(min(puzzle.answers))
        else:
            for cell in puzzle.goal - puzzle.safe:
                activity.mark(cell, False)
            for cell in puzzle.goal & puzzle.safe:
                activity.open(cell)

    def finish_work(self):
        while self.controller.activity.ms_to_wake is not None:
            self.controller.activity.wake()

    def go_on(self):
        assert run_if_available(self.controller, Command.NEXT)
        wait_until_idle(self.controller)

    def skill(self, technique):
        return Results(self.controller.store.practice).skills[technique]


@pytest.fixture
def player(home, repeatable_boards, monkeypatch):
    player = PuzzlePlayer(home)
    player.day = "monday"
    monkeypatch.setattr(repeat_queue, "today", lambda: player.day)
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
    monkeypatch.setattr(puzzle_queue, "deal_for", None)
    first = player.puzzle
    run_if_available(player.controller, Command.NEXT)
    assert player.puzzle.drawing != first.drawing


def test_a_set_counts_down_and_ends_with_the_score_and_the_change_in_rating(player):
    player.practise(Technique.ONE_ONE)
    controller = player.controller
    player.go_on()  # A skip does not count.
    for number in range(10):
        assert controller.caption().status == f"{10 - number} left"
        player.answer(number != 8)
        player.go_on()
    points = Results(controller.store.practice).points
    assert points > 1000 and not controller.activity.takes_moves
    assert caption_text(controller) == (
        f"You solved 9 of 10. Your rating rose by {points - 700}, to {points:,}. "
        "You missed 1 puzzle on “1-1”."
    )
    player.go_on()
    assert controller.activity.name == "10 puzzles left"


def test_the_suggested_set_starts_with_the_easiest_and_gets_harder(player):
    player.practise(Mix.SUGGESTED)
    kinds = []
    for _ in range(5):
        kinds.append(player.puzzle.kind)
        player.answer(True)
        player.finish_work()
        player.go_on()
    assert kinds[0] is Technique.SINGLE and len(set(kinds)) >= 4


def test_a_right_cell_is_ticked_and_shows_no_number_until_the_end(player):
    player.practise(Technique.ONE_TWO_ONE)
    activity, cell = player.controller.activity, min(player.puzzle.safe)
    player.clock.seconds += 1
    activity.open(cell)
    assert activity.scene().highlights == {cell: Highlight.SAFE}
    assert tile(player.controller, cell) == COVERED and " more safe cell" in caption_text(
        player.controller
    )
    player.answer(True)
    assert tile(player.controller, cell) < COVERED
    # Without a trigger there is no confetti over the framed numbers.
    assert activity.scene().face is Face.COOL and player.controller.take_trigger() is None


def test_a_wrong_click_stays_crossed_through_the_whole_proof(player):
    player.practise(Technique.ONE_TWO)
    activity, mine = player.controller.activity, min(player.puzzle.goal - player.puzzle.safe)
    player.clock.seconds += 1
    activity.open(mine)
    under_the_cross = set()
    for _ in range(6):
        assert activity.scene().clicks == {mine: Highlight.WRONG}
        under_the_cross.add(activity.scene().highlights.get(mine))
        run_if_available(player.controller, Command.HINT)
    assert under_the_cross - {None}


def test_a_hint_counts_as_a_miss_once(player):
    player.practise(Technique.ONE_ONE)
    run_if_available(player.controller, Command.HINT)
    wait_until_idle(player.controller)
    assert "Look at the framed numbers." in caption_text(player.controller)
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
    assert player.puzzle is not first and caption_text(player.controller).startswith("Open")


def test_time_out_of_sight_is_not_counted(player):
    player.practise(Technique.ONE_ONE)
    player.controller.pause_while_hidden()
    player.clock.seconds += 500
    player.controller.resume_after_hiding()
    player.answer(True, seconds=3)
    assert player.skill(Technique.ONE_ONE).typical_ms == 3000


def test_a_chord_opens_the_cells_that_the_flags_leave(player):
    player.practise(Technique.ONE_TWO_ONE)
    activity, puzzle = player.controller.activity, player.puzzle
    for cell in puzzle.odds.keys() - puzzle.undecided:
        if tile(player.controller, cell) == COVERED:
            activity.mark(cell, False)
            assert tile(player.controller, cell) == FLAG
    player.clock.seconds += 1
    for index in puzzle.reasoner.numbers:
        if activity.scene().face is not Face.COOL:
            activity.chord(puzzle.field.cell_at(index))
    assert caption_text(player.controller).startswith("Right")


def test_a_missed_puzzle_returns_turned_until_it_is_solved_on_two_days(player):
    player.practise(Technique.ONE_ONE)
    missed = player.puzzle
    player.answer(False)
    for _ in range(5):
        assert not is_another_view(player.puzzle, missed)
        player.go_on()
    assert is_another_view(player.puzzle, missed) and "seen this one" in caption_text(
        player.controller
    )
    player.answer(True)
    for player.day, returns in (("monday", False), ("tuesday", True), ("wednesday", False)):
        player.restart()
        player.practise(Mix.MISTAKES)
        assert is_another_view(player.puzzle, missed) == returns
        assert ("No mistakes are waiting" in caption_text(player.controller)) != returns
        player.answer(True)


def add_mistakes(store, count):
    """Add games that each have one wrong flag, on a wall of their own, and return their ids."""
    ids = []
    for number in range(count):
        behind = [(x, 0) for x in range(9) if (number + 1) >> x & 1]
        board = Board(9, 9, [*behind, (2, 1), (6, 1), (0, 2), (3, 2), (5, 2), (8, 2)])
        moves = (0, Verb.OPEN, (4, 8)), (3000, Verb.FLAG, (4, 2)), (9000, Verb.OPEN, (3, 2))
        ids.append(add(store, Record(board, tuple(Move(*move) for move in moves))))
    return ids


def test_a_mistake_shows_what_the_player_did_and_opens_that_review(player):
    add_mistakes(player.controller.store, 1)
    player.practise(Mix.SUGGESTED)
    controller = player.controller
    puzzles = controller.activity
    assert "This is from one of today’s games." in caption_text(controller)
    assert not puzzles.scene().clicks
    player.answer(True)
    assert "In the game you opened the circled mine." in caption_text(controller)
    assert puzzles.scene().clicks == {(3, 2): Highlight.MOVE}
    assert Command.REVIEW in controller.caption().buttons
    run_if_available(controller, Command.REVIEW)
    wait_until_idle(controller)
    assert controller.activity is not puzzles
    assert (tile(controller, (4, 2)), tile(controller, (3, 2))) == (FLAG, COVERED)
    run_if_available(controller, Command.BACK)
    assert controller.activity is puzzles


def test_skip_reaches_every_mistake_before_any_comes_again(player):
    ids = add_mistakes(player.controller.store, 25)
    player.practise(Mix.MISTAKES)
    seen = []
    for _ in range(26):
        seen.append(player.controller.activity.current.repeat.game)
        player.go_on()
    assert set(seen[:25]) == set(ids) and seen[25] == seen[0]


def test_the_suggested_set_leaves_room_for_the_weakest_technique(player):
    add_mistakes(player.controller.store, 12)
    player.practise(Mix.SUGGESTED)
    from_games = []
    for _ in range(8):
        from_games.append(player.controller.activity.current.repeat is not None)
        player.answer(True)
        player.finish_work()
        player.go_on()
    assert from_games == [True] * 6 + [False] * 2


def test_the_answers_and_repeats_of_release_1_1_are_kept(home, repeatable_boards):
    drawing = "*...*..*. ..*...*.. *..*.*..* 2F21212F2 111000111" + " 000000000" * 4
    player = PuzzlePlayer(home)
    database = player.controller.store.history.database
    database.write_all(
        [
            ("CREATE TABLE puzzle_answers (idea, date, ms)", ()),
            ("INSERT INTO puzzle_answers VALUES ('1-2-1', 5, 2000), ('1-2-1', 6, NULL)", ()),
            ("CREATE TABLE puzzle_cards (a, b, c, d, e, f)", ()),
            ("INSERT INTO puzzle_cards VALUES (?, '1-2-1', 0, 1, 0, '')", (drawing,)),
        ]
    )
    player.restart()
    assert player.skill(Technique.ONE_TWO_ONE) == (2, 1, 2000)
    player.practise(Mix.MISTAKES)
    assert player.puzzle.drawing == turned(drawing, 3)
    player.answer(True)
    assert player.skill(Technique.ONE_TWO_ONE) == (3, 2, 2000)
    player.controller.close()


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
    controller.review(Record(board, (Move(0, Verb.OPEN, (4, 8)), Move(900, Verb.OPEN, (5, 2)))))
    while Command.PRACTISE not in controller.actions():
        assert controller.activity.ms_to_wake is not None
        controller.activity.wake()
    run_if_available(controller, Command.PRACTISE)
    wait_until_idle(controller)
    assert player.puzzle.kind is controller.activity.topic is Technique.ONE_TWO


def test_an_answer_says_when_the_puzzle_will_come_back(player):
    player.practise(Technique.ONE_ONE)
    player.answer(right=False)
    assert "This one will come back." in player.controller.activity.caption().aside
    player.practise(Mix.MISTAKES)
    player.answer(right=True)
    assert "It will come back on another day." in player.controller.activity.caption().aside


def test_the_summary_of_a_set_accounts_for_every_miss(player):
    puzzle_set = PuzzleSet(Results(player.controller.store.practice))
    for kind in Technique.SINGLE, Technique.ONE_TWO, Technique.ONE_TWO:
        puzzle_set.count(kind, is_solved=False)
    assert puzzle_set.summary().aside == "You missed 3 puzzles on “1-2” and “A single number”."
