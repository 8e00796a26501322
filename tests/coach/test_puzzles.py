"""Test how answers are judged, how puzzles are cut from games, and what is asked next."""

from collections import Counter
from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach.board_text import TURNS, turned
from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.puzzles.excerpt import excerpts
from minesweeper.coach.puzzles.guessing import worst_numbers
from minesweeper.coach.puzzles.judging import judge
from minesweeper.coach.puzzles.mistakes import mistakes_of, puzzle_of
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.puzzles.skill import LATEST, Skill, mixed_technique, skill_of
from minesweeper.coach.review.moments import moments_of
from minesweeper.coach.techniques import Technique, easiest_technique
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.solver import hint, probabilities
from tests.solver.support.proof_checker import all_numbers, proves

ONE_TWO_ONE = "*...*..*. ..*...*.. *..*.*..* 2F21212F2 111000111" + " 000000000" * 4


def test_any_safe_cell_is_right_and_a_lucky_one_is_not():
    puzzle = Puzzle(Technique.ONE_TWO_ONE, ONE_TWO_ONE)
    assert puzzle.answers == {(1, 2), (2, 2), (4, 2), (6, 2), (7, 2)}
    assert all(judge(puzzle, [cell]).is_right for cell in puzzle.answers)
    lucky = judge(puzzle, [(1, 1)])
    assert (1, 1) not in puzzle.board.mines and not lucky.is_right
    assert "risk was 28%" in lucky.summary.text and "1-2-1 pattern" in lucky.summary.text
    marks = lucky.summary.highlights
    assert {cell for cell in marks if marks[cell] is Highlight.SAFE} == {(2, 2), (4, 2), (6, 2)}
    assert marks[1, 1] is Highlight.WRONG and len(lucky.proof) > 2
    assert judge(puzzle, [(3, 2)]).headline == "That one is a mine."


def test_a_chord_is_right_only_if_all_its_cells_are_safe():
    puzzle = Puzzle(Technique.ONE_TWO_ONE, ONE_TWO_ONE)
    assert judge(puzzle, [(2, 2), (4, 2)]).is_right
    assert not judge(puzzle, [(2, 2), (1, 1)]).is_right


def test_the_safest_guess_is_right_even_on_a_mine():
    puzzle = Puzzle(Technique.GUESS, "002F..... 002F..... 0023..... 002F*.... 003F..*.. 002F..*..")
    assert judge(puzzle, [(6, 4)]).is_right
    worse = judge(puzzle, [(4, 1)])
    assert not worse.is_right and "Yours was 33%, and the lowest 7%" in worse.summary.text


@pytest.mark.parametrize("technique", Technique, ids=str)
def test_every_cell_gets_a_short_answer_that_marks_only_what_is_true(technique):
    random = Random(1)
    for _ in range(3):
        puzzle = deal_puzzle(technique, random)
        for cell in [*random.sample(sorted(puzzle.odds), 4), min(puzzle.answers)]:
            answer = judge(puzzle, [cell])
            assert answer.is_right == (cell in puzzle.answers)
            assert answer.proof and 0 < len(answer.summary.plain) < 230
            marks = answer.summary.highlights
            shown = {at for at in marks if marks[at] in (Highlight.SAFE, Highlight.GUESS)}
            assert shown <= puzzle.answers and (shown or answer.is_right)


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


def test_a_smaller_board_is_filled_out_to_the_size_of_a_puzzle():
    small = Puzzle(Technique.ONE_ONE, ".*...*.. ....*... *..*.**. 11112221" + " 00000000" * 4)
    puzzle = puzzle_of(small.board, small.position, [(4, 1)])
    assert puzzle.field[:2] == (9, 9) and len(puzzle.answers) == len(small.answers)


def test_each_kind_of_mistake_becomes_a_puzzle_and_sound_play_none():
    start = (Move(0, Verb.OPEN, (4, 5)),)
    board = Board(9, 9, [(0, 0), (4, 0), (7, 0), (2, 1), (6, 1), (3, 2), (5, 2)])
    game = GameState(board, start)
    odds = probabilities(game.position)
    risky = next(cell for cell, risk in odds.items() if 0 < risk < 1 and cell not in board.mines)
    safe, mine = (next(c for c, risk in odds.items() if risk == each) for each in (0, 1))
    for verb, cell in ((Verb.OPEN, risky), (Verb.OPEN, mine), (Verb.FLAG, safe)):
        (puzzle,) = mistakes_of(Record(board, (*start, Move(9, verb, cell))))
        assert puzzle.position.tiles[board.field.index_of(cell)] >= COVERED
    assert not mistakes_of(Record(board, (*start, Move(9, Verb.OPEN, safe))))


def test_an_easy_cell_beside_a_misread_pattern_is_opened_first():
    misread = Puzzle(Technique.SINGLE, ONE_TWO_ONE.replace("111000111", ".11000111"))
    assert (0, 4) in misread.answers
    puzzle = puzzle_of(misread.board, misread.position, [(3, 2)])
    assert (puzzle.technique, puzzle.drawing) == (Technique.ONE_TWO_ONE, ONE_TWO_ONE)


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


def test_a_skill_is_that_of_the_latest_answers():
    assert skill_of([]) == Skill() and Skill().share_text == Skill().time_text == ""
    skill = skill_of([2000, None, 90_000, 3100])
    assert (skill.share_text, skill.time_text) == ("75% of 4", "3.1\xa0s")
    assert skill_of([None] * 99 + [1000] * LATEST) == Skill(LATEST, LATEST, 1000)


@pytest.mark.parametrize("weak", [Skill(20, 10, 3000), Skill(20, 20, 9000)], ids=["misses", "slow"])
def test_mixed_leans_towards_a_weak_technique(weak):
    skills = dict.fromkeys(Technique, Skill(20, 20, 3000)) | {Technique.ONE_TWO: weak}
    random = Random(1)
    counts = Counter(mixed_technique(skills, random) for _ in range(2000))
    assert counts[Technique.ONE_TWO] > 1.5 * counts[Technique.ONE_ONE]
    assert counts.keys() == set(Technique) - {Technique.SINGLE}


def test_the_rule_of_thumb_goes_by_the_number_that_gives_a_cell_the_most_risk():
    # The 1 has one mine in seven cells. The 2 has two in seven, and shares four cells with it.
    puzzle = Puzzle(Technique.GUESS, "..*.. .12*. ..... *....")
    worst = worst_numbers(puzzle)
    assert [worst[cell].shown for cell in [(0, 0), (1, 0), (3, 0)]] == [1, 2, 2]


def test_the_last_mistake_of_a_game_is_its_first_puzzle():
    board = Board(9, 9, [(0, 0), (4, 0), (7, 0), (2, 1), (6, 1), (3, 2), (5, 2)])
    start = Move(0, Verb.OPEN, (4, 5))
    odds = probabilities(GameState(board, [start]).position)
    safe = sorted(cell for cell in odds if odds[cell] == 0)
    moves = (
        start,
        Move(10, Verb.FLAG, safe[0]),
        Move(20, Verb.CLEAR, safe[0]),
        Move(30, Verb.OPEN, safe[0]),
        Move(40, Verb.FLAG, safe[-1]),
    )
    in_game_order = [
        puzzle_of(board, moment.position, moment.wrong_flags).drawing
        for moment in moments_of(Record(board, moves))
    ]
    assert len(set(in_game_order)) == 2
    assert [puzzle.drawing for puzzle in mistakes_of(Record(board, moves))] == in_game_order[::-1]
