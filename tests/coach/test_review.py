from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach import review
from minesweeper.coach.review import Guess, guesses, verdict
from minesweeper.core.play import Play
from minesweeper.core.record import Move, Record, Verb
from minesweeper.core.tiles import COVERED, Highlight
from minesweeper.solver import probabilities
from minesweeper.solver.work import TooTangled

OPEN, FLAG, CHORD, UNDO = Verb.OPEN, Verb.FLAG, Verb.CHORD, Verb.UNDO


def played(row, *moves):
    """A game on a board of one row. Each move takes a second."""
    timed = (
        Move(1000 * place, verb, None if x is None else (x, 0))
        for place, (verb, x) in enumerate(moves)
    )
    return Play(Board.parse(row), timed)


def guesses_in(play):
    return guesses(Record(play.board, tuple(play.moves)))


@pytest.fixture
def tangled(monkeypatch):
    def refuse(position):
        raise TooTangled

    monkeypatch.setattr(review, "probabilities", refuse)


def test_a_coin_toss_is_a_forced_guess():
    text, highlights = verdict(played("*..", (OPEN, 1), (OPEN, 0)))
    assert text == "A forced guess, and bad luck: your 50% risk was the best there was."
    assert not highlights


def test_a_poor_forced_guess_is_shown_the_best_there_was():
    text, highlights = verdict(played("*..*...", (OPEN, 1), (OPEN, 0)))
    assert text == "A forced guess. Your risk was 50%; the best, marked, was 25%."
    assert highlights == {(3, 0): Highlight.GUESS}


def test_a_safe_cell_that_was_missed_is_shown():
    text, highlights = verdict(played(".*...*", (OPEN, 0), (OPEN, 2), (OPEN, 5)))
    assert text == "No need to guess: the marked cell was safe. Your risk was 50%."
    assert highlights == {(3, 0): Highlight.SAFE}


@pytest.mark.parametrize(("row", "mark"), [(".*..", Highlight.SAFE), (".*.*", Highlight.GUESS)])
def test_opening_a_proven_mine_is_no_guess(row, mark):
    text, highlights = verdict(played(row, (OPEN, 0), (OPEN, 1)))
    assert "provably a mine" in text
    assert highlights == {(2, 0): mark}


def test_a_chord_on_a_wrong_flag():
    text, highlights = verdict(played("*..", (OPEN, 1), (FLAG, 2), (CHORD, 1)))
    assert "a wrong flag" in text
    assert highlights == {(1, 0): Highlight.LOOK, (2, 0): Highlight.WRONG}


def test_a_first_click_on_a_mine():
    assert "first click" in verdict(played("*..", (FLAG, 2), (OPEN, 0))).text


def test_the_verdict_is_on_the_loss_that_stands():
    play = played("*..", (OPEN, 0), (UNDO, None), (OPEN, 1), (OPEN, 0))
    assert "forced" in verdict(play).text


def test_a_game_that_is_not_lost_has_no_verdict():
    with pytest.raises(ValueError, match="lost"):
        verdict(played("*..", (OPEN, 1)))


def test_a_tangled_loss_is_never_called_forced(tangled):
    assert "too tangled" in verdict(played("*..", (OPEN, 1), (OPEN, 0))).text
    missed = verdict(played(".*...*", (OPEN, 0), (OPEN, 2), (OPEN, 5)))
    assert missed.highlights == {(3, 0): Highlight.SAFE}


def test_a_move_too_tangled_to_judge_is_left_out(tangled):
    assert guesses_in(played("*..", (OPEN, 1), (OPEN, 0))) == []


def test_guesses_are_forced_only_where_nothing_was_safe():
    play = played(".*...*.*", (OPEN, 0), (OPEN, 2), (OPEN, 6), (OPEN, 3))
    assert guesses_in(play) == [Guess(1, 1000, forced=True), Guess(2, 2000, forced=False)]


def test_opening_a_certain_mine_is_never_forced():
    assert guesses_in(played(".*.*", (OPEN, 0), (OPEN, 1))) == [Guess(1, 1000, forced=False)]


def test_a_chord_on_a_lucky_flag_is_a_guess():
    play = played("*..", (OPEN, 1), (CHORD, 1), (FLAG, 0), (CHORD, 1))
    assert guesses_in(play) == [Guess(3, 3000, forced=True)]


def test_guesses_match_a_judgement_of_every_move_in_random_games():
    for seed in range(40):
        dice, play = Random(seed), Play(Board.random(6, 5, 7, seed=seed))
        expected = []
        for ms in range(60):
            cell = dice.randrange(6), dice.randrange(5)
            verb = UNDO if play.is_over else dice.choice([OPEN, OPEN, OPEN, CHORD, FLAG, UNDO])
            odds, started = probabilities(play.position), play.status == "playing"
            before = bytes(play.tiles)
            changed = play.apply(Move(ms, verb, None if verb is UNDO else cell))
            chosen = {OPEN: [cell], CHORD: play.field.block(cell)}.get(verb, [])
            opened = [each for each in chosen if before[play.field.index_of(each)] == COVERED]
            if started and changed and any(odds[each] for each in opened):
                hopeless = any(odds[each] == 1 for each in opened)
                expected.append(Guess(ms, ms, 0 not in odds.values() and not hopeless))
        assert guesses_in(play) == expected
