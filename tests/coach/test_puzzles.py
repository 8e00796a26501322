"""Test how answers are judged, and how puzzles are cut from games."""

from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.board_text import TURNS, board_of, cells_of, turned
from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.puzzles.excerpt import excerpts
from minesweeper.coach.puzzles.guessing import worst_numbers
from minesweeper.coach.puzzles.judging import hints_for, judge_flag, judge_opening, task_of
from minesweeper.coach.puzzles.kinds import KINDS
from minesweeper.coach.puzzles.mistakes import mistakes_of
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.techniques import Technique, easiest_technique
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver import hint, probabilities
from tests.solver.support.proof_checker import all_numbers, proves

ONE_TWO_ONE = "*...*..*. ..*...*.. *..*.*..* 2F21212F2 111000111" + " 000000000" * 4


def test_a_puzzle_is_solved_by_all_its_safe_cells_and_mines_and_no_sooner():
    puzzle = Puzzle(Technique.ONE_TWO_ONE, ONE_TWO_ONE)
    safe, mines = {(1, 2), (2, 2), (4, 2), (6, 2), (7, 2)}, {(0, 2), (3, 2), (5, 2), (8, 2)}
    assert puzzle.goal == safe | mines
    assert task_of(puzzle) == "Open 5 safe cells. Flag 4 mines."
    assert task_of(puzzle, [*safe, (0, 2)]) == "Flag 3 more mines."
    assert judge_opening(puzzle, safe) is None and judge_flag(puzzle, (0, 2), safe) is None
    assert judge_flag(puzzle, (0, 2), puzzle.goal - {(0, 2)}).is_right
    assert judge_opening(puzzle, [(1, 2)], puzzle.goal - {(1, 2)}).is_right


def test_a_lucky_click_or_flag_is_a_miss():
    puzzle = Puzzle(Technique.ONE_TWO_ONE, ONE_TWO_ONE)
    lucky = judge_opening(puzzle, [(1, 1)])
    assert (1, 1) not in puzzle.board.mines and not lucky.is_right and lucky.wrong_cell == (1, 1)
    assert "risk was 28%" in lucky.summary.text and "1-2-1 pattern" in lucky.summary.text
    marks = lucky.summary.highlights
    assert {cell for cell in marks if marks[cell] is Highlight.SAFE} == {(2, 2), (4, 2), (6, 2)}
    assert lucky.proof[-1].highlights.keys() == puzzle.goal
    assert judge_opening(puzzle, [(3, 2)]).headline == "That one is a mine."
    assert judge_opening(puzzle, [(2, 2), (1, 1)]).headline == "That was a guess."
    assert judge_flag(puzzle, (2, 1)).headline == "That flag was a guess."
    assert judge_flag(puzzle, (2, 2)).headline == "That one is safe."


def test_the_safest_guess_is_right_even_on_a_mine():
    puzzle = Puzzle(Technique.GUESS, "002F..... 002F..... 0023..... 002F*.... 003F..*.. 002F..*..")
    assert judge_opening(puzzle, [(6, 4)]).is_right
    worse = judge_opening(puzzle, [(4, 1)])
    assert (
        not worse.is_right
        and "Your risk was 33%, and the starred cell’s was 7%" in worse.summary.text
    )


def assert_names_only_marks_in_view(answer):
    """The cross on a wrong move covers any other mark on its cell."""
    text, marks = answer.summary.text, answer.summary.highlights
    in_view = [mark for cell, mark in marks.items() if cell != answer.wrong_cell]
    names = {
        "ticked": Highlight.SAFE,
        "mine that is shown": Highlight.MINE,
        "framed": Highlight.LOOK,
        "starred": Highlight.GUESS,
    }
    assert all(mark in in_view for name, mark in names.items() if name in text), text


def test_a_wrong_move_is_not_explained_by_a_mark_under_its_cross():
    for kind in Technique.SEVERAL, Technique.COUNTING:
        puzzle = deal_puzzle(kind, Random(2))
        for cell in puzzle.goal:
            is_safe = cell in puzzle.safe
            answer = judge_flag(puzzle, cell) if is_safe else judge_opening(puzzle, [cell])
            assert answer.wrong_cell == cell
            assert_names_only_marks_in_view(answer)


@pytest.mark.parametrize("kind", KINDS.values(), ids=str)
@pytest.mark.parametrize("count", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_every_move_gets_a_short_answer_that_marks_only_what_is_true(kind, count):
    random = Random(1)
    for number in range(count):
        puzzle = deal_puzzle(kind, random, has_flags=number % 2)
        steps = list(hints_for(puzzle))
        for cell in {*random.sample(sorted(puzzle.covered), 3), *puzzle.goal}:
            others = puzzle.goal - {cell} if cell in puzzle.goal else ()
            for answer in judge_opening(puzzle, [cell], others), judge_flag(puzzle, cell, others):
                if answer:
                    assert answer.proof and 0 < len(answer.summary.plain) < 260
                    steps += answer.summary, *answer.proof
                    assert_names_only_marks_in_view(answer)
        marks = [each for step in steps for each in step.highlights.items()]
        assert all(puzzle.odds[cell] == 0 for cell, mark in marks if mark is Highlight.SAFE)
        assert all(cell not in puzzle.odds for cell, mark in marks if mark is Highlight.LOOK)


def stuck_expert_game(seed):
    """Play an Expert game until single numbers find no safe cell, but something harder does."""
    board = Board.random(30, 16, 99, (9, 8), seed)
    play = GameState(board, [Move(0, Verb.OPEN, (9, 8))])
    for turn in range(200):
        odds = probabilities(play.position)
        if turn > seed % 9 and easiest_technique(play.position, odds) not in (
            Technique.SINGLE,
            Technique.GUESS,
        ):
            return play, odds
        safe = sorted((cell for cell in odds if cell not in board.mines), key=odds.get)
        for cell in safe[: max(1, list(odds.values()).count(0))]:
            play.apply(Move(0, Verb.OPEN, cell))
        if play.is_over:
            break
    return None, None


def stuck_games(count):
    games = (stuck_expert_game(seed) for seed in range(count))
    return [(play, odds) for play, odds in games if play]


@pytest.mark.parametrize("count", [6, pytest.param(20, marks=pytest.mark.slow)])
def test_the_same_cells_are_provable_in_an_excerpt_of_an_expert_game(count):
    games, cut = stuck_games(count), 0
    for play, odds in games:
        safe = hint(play.position).cell
        found = next(excerpts(play.board, play.position, odds, Technique.SEVERAL, [safe]), None)
        if found:
            cut += 1
            puzzle, (left, top) = found
            assert puzzle.field[:2] == (9, 9) and (safe[0] - left, safe[1] - top) in puzzle.answers
            numbers = all_numbers(puzzle.position)
            for x, y in puzzle.odds:
                is_safe = proves(puzzle.position, numbers, (x, y), True)
                assert is_safe == (odds.get((left + x, top + y)) == 0)
    assert len(games) >= 0.4 * count and cut >= 0.8 * len(games)


def mistakes_after(drawing, *moves):
    """Return the mistakes of a game that reaches a drawing at once, and then makes these moves."""
    board = board_of(drawing)
    opens = [Move(0, Verb.OPEN, cell) for cell in cells_of(drawing, "0")]
    return mistakes_of(Record(board, (*opens, *moves)))


def test_a_smaller_board_is_filled_out_to_the_size_of_a_puzzle():
    small = ".*...*.. ....*... *..*.**. 11112221" + " 00000000" * 4
    ((puzzle, _moment, _cell),) = mistakes_after(small, Move(3000, Verb.FLAG, (2, 2)))
    assert puzzle.field[:2] == (9, 9) and puzzle.goal


WALL = "*...*..*. ..*...*.. *..*.*..* 111121111" + " 000000000" * 5


@pytest.mark.parametrize(
    ("verb", "cell"), [(Verb.OPEN, (3, 1)), (Verb.OPEN, (3, 2)), (Verb.FLAG, (4, 2))], ids=str
)
def test_each_kind_of_mistake_drills_the_technique_that_the_review_names(verb, cell):
    ((puzzle, moment, played),) = mistakes_after(WALL, Move(3000, verb, cell))
    assert puzzle.kind is moment.technique and played == cell
    assert moment.analysis.main_cell.cell in puzzle.goal


def test_sound_play_the_burst_and_a_flag_taken_back_give_no_puzzle():
    assert not mistakes_after(WALL, Move(3000, Verb.OPEN, (4, 2)))
    assert not mistakes_after(WALL, Move(200, Verb.OPEN, (3, 1)))
    flag = Move(3000, Verb.FLAG, (4, 2))
    assert not mistakes_after(WALL, flag, Move(3400, Verb.CLEAR, (4, 2)))
    assert mistakes_after(WALL, flag, Move(9000, Verb.CLEAR, (4, 2)))


def test_the_last_mistake_of_a_game_is_its_first_puzzle():
    flags = Move(3000, Verb.FLAG, (2, 2)), Move(6000, Verb.FLAG, (6, 2))
    assert [mistake.cell for mistake in mistakes_after(WALL, *flags)] == [(6, 2), (2, 2)]


def test_the_cell_of_the_mistake_turns_with_its_puzzle():
    repeat = RepeatPuzzle(ONE_TWO_ONE, "1-2-1", game="a", cell=2 * 9 + 3)
    for answers in range(TURNS):
        turn = repeat._replace(answers=answers)
        assert turn.puzzle().odds[turn.mistaken_cell()] == 1
    assert RepeatPuzzle.from_stored(ONE_TWO_ONE, repeat.as_stored()) == repeat
    assert RepeatPuzzle.from_stored(ONE_TWO_ONE, {"technique": "1-2-1", "answers": "x"}) is None


def test_a_repeat_returns_another_way_round_until_it_is_solved_on_separate_days():
    repeat = RepeatPuzzle(ONE_TWO_ONE, "1-2-1")
    views = {repeat._replace(answers=answers).puzzle().drawing for answers in range(TURNS)}
    assert views == {turned(ONE_TWO_ONE, turn) for turn in range(TURNS)} and len(views) == TURNS
    assert all(len(Puzzle(Technique.ONE_TWO_ONE, view).answers) == 5 for view in views)
    repeat = repeat.after(True, "monday").after(True, "monday")
    assert not repeat.is_due("monday") and repeat.is_due("tuesday")
    repeat = repeat.after(False, "tuesday").after(True, "tuesday")
    assert repeat.is_due("wednesday")
    assert not repeat.after(True, "wednesday").is_due("thursday")


def test_the_rule_of_thumb_goes_by_the_number_that_gives_a_cell_the_most_risk():
    # The 1 has one mine in seven cells. The 2 has two in seven, and shares four cells with it.
    puzzle = Puzzle(Technique.GUESS, "..*.. .12*. ..... *....")
    worst = worst_numbers(puzzle)
    assert [worst[cell].shown for cell in [(0, 0), (1, 0), (3, 0)]] == [1, 2, 2]
