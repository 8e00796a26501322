"""These tests check that Fair Guesses saves forced guesses, and changes nothing already seen."""

from collections import Counter
from random import Random

import pytest

from minesweeper import Board
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.solver.deal import fair
from minesweeper.solver.deal.fair import FairOutcome, apply_fair_guesses
from minesweeper.solver.work import Work
from tests.solver.support.reference import all_layouts
from tests.solver.support.reference_player import deduce, possible_guesses
from tests.solver.support.sizes import quick_and_slow
from tests.solver.support.uniform import assert_uniform

UNDO = Move(0, Verb.UNDO)


def opening(*cells):
    return [Move(0, Verb.OPEN, cell) for cell in cells]


def make_fair_move(play, move, seed=1):
    """Make a move under Fair Guesses. Return the game after it, and the `FairOutcome`."""
    cells = play.targets(move.verb, move.cell) if play.status == "playing" else []
    outcome = None
    if cells:
        outcome, board = apply_fair_guesses(play, cells, seed)
        if board != play.board:
            play = GameState(board, play.moves)
    play.apply(move)
    return play, outcome


def every_state(board, moves):
    play = GameState(board)
    return [(play.apply(move), play.status) for move in moves]


@quick_and_slow("games", 60, 1000)
def test_a_player_who_guesses_only_when_forced_always_wins(games):
    fields = [Field(5, 5, 6), Field(6, 4, 7), Field(5, 4, 9), Field(10, 2, 4), Field(6, 6, 7)]
    fields = fields * 196 + [LEVELS["beginner"]] * 17 + [LEVELS["intermediate"]] * 2
    fields.append(LEVELS["expert"])
    changed_boards = 0
    for seed, field in enumerate(fields[:games]):
        random, found = Random(seed), set()
        dealt = Board.random(*field, (0, 0), seed)
        play = GameState(dealt, opening((0, 0)))
        while play.status == "playing":
            safe, _ = deduce(play.position, found)
            if not safe:
                safe = [random.choice(sorted(possible_guesses(play.position, found)))]
            for move in opening(*sorted(safe)):
                play, _ = make_fair_move(play, move, seed)
        assert play.status == "won", (field, seed)
        changed_boards += play.board != dealt
    assert len(fields) >= games
    assert changed_boards > 0.3 * games


def forced_position():
    """Return a game with two open numbers and no safe cell. The mine at (1, 0) has index 1."""
    play = GameState(Board.parse(".*..\n....\n*.*.\n.*.."), opening((0, 0), (3, 3)))
    assert not deduce(play.position, set())[0]
    return play


def test_the_new_layout_is_any_that_fits_with_equal_chance():
    play = forced_position()
    possible = [mines for mines in all_layouts(play.position) if (1, 0) not in mines]
    assert len(possible) > 50
    results = [apply_fair_guesses(play, [1], seed) for seed in range(15 * len(possible))]
    assert_uniform([result.board.mines for result in results], possible)


def test_a_seed_gives_the_same_new_layout_whatever_the_flags_and_no_seed_gives_any():
    play, flagged = forced_position(), forced_position()
    flagged.apply(Move(5, Verb.FLAG, (3, 0)))
    assert apply_fair_guesses(play, [1], -7) == apply_fair_guesses(flagged, [1], -7)
    assert len({apply_fair_guesses(play, [1], None).board for _ in range(20)}) > 1


def test_a_lucky_forced_guess_moves_nothing_but_costs_the_same_work(monkeypatch):
    budgets = []
    monkeypatch.setattr(fair, "Work", lambda: budgets.append(Work()) or budgets[-1])
    unlucky = forced_position()
    lucky = GameState(apply_fair_guesses(unlucky, [1], 5).board, unlucky.moves)
    assert apply_fair_guesses(lucky, [1], 6) == (FairOutcome.SPARED, lucky.board)
    assert apply_fair_guesses(unlucky, [1], 6).outcome is FairOutcome.SPARED
    assert budgets[-1].spent == budgets[-2].spent > 0


@pytest.mark.parametrize(
    ("text", "start", "cell"),
    [
        ("..*.\n..*.\n....\n*...", (0, 0), (0, 3)),  # A needless guess.
        ("..*.*.", (0, 0), (2, 0)),  # A certain mine, though no cell is safe.
    ],
)
def test_any_other_move_takes_its_chance(text, start, cell):
    play, outcome = make_fair_move(GameState(Board.parse(text), opening(start)), *opening(cell))
    assert (outcome, play.status) == (FairOutcome.NOT_FORCED, "lost")


def test_an_unavoidable_fifty_fifty_is_spared_while_safe_cells_remain():
    board = Board.parse("*....\n.....\n**...\n.....")
    play = GameState(board, opening((4, 0), (1, 0), (1, 1)))
    assert deduce(play.position, set())[0]
    play, outcome = make_fair_move(play, *opening((0, 0)))
    assert (outcome, play.board.mines) == (FairOutcome.SPARED, {(0, 1), (0, 2), (1, 2)})


def test_a_chord_on_a_guessed_flag_is_spared_in_every_cell_that_it_opens():
    play = forced_position()
    play.apply(Move(0, Verb.FLAG, (0, 1)))
    play, outcome = make_fair_move(play, Move(0, Verb.CHORD, (0, 0)))
    assert (outcome, play.status) == (FairOutcome.SPARED, "playing")
    assert (0, 1) in play.board.mines


def test_a_mine_that_was_hit_before_an_undo_stays():
    play = forced_position()
    play.apply(*opening((1, 0)))
    play.apply(UNDO)
    play, outcome = make_fair_move(play, *opening((1, 0)))
    assert (outcome, play.status) == (FairOutcome.SETTLED, "lost")


@quick_and_slow("games", 50, 150)
def test_every_earlier_move_has_the_same_outcome_on_the_latest_board(games):
    seen = Counter()
    for seed in range(games):
        random, field = Random(seed), Field(6, 5, 9)
        play = GameState(Board.random(*field, (0, 0), seed), opening((0, 0)))
        states = every_state(play.board, play.moves)
        for _ in range(40):
            verb = random.choice([Verb.OPEN] * 4 + [Verb.FLAG, Verb.CHORD, Verb.UNDO, Verb.REDO])
            verb = Verb.UNDO if play.is_over else verb
            has_cell = verb not in (Verb.UNDO, Verb.REDO)
            move = Move(0, verb, field.cell_at(random.randrange(30)) if has_cell else None)
            before = play.board
            play, outcome = make_fair_move(play, move, seed)
            seen[outcome, play.board != before] += 1
            if play.board != before:
                states = [*states, *every_state(before, play.moves[:-1])[len(states) :]]
                assert every_state(play.board, play.moves[:-1]) == states
                assert play.status != "lost"
    assert min(seen[FairOutcome.SPARED, True], seen[FairOutcome.SETTLED, False]) > games / 10


def test_past_the_work_limit_the_board_stays(monkeypatch):
    monkeypatch.setattr(fair, "Work", lambda: Work(10))
    play = forced_position()
    assert apply_fair_guesses(play, [1], 1) == (FairOutcome.TANGLED, play.board)
