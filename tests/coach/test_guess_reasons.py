"""Test the reasons that a review gives for a guess."""

import re

import pytest

from minesweeper.coach.review.game_review import review_of
from minesweeper.coach.review.loss import verdict
from minesweeper.coach.review.reasons import explain_group, guess_reasons
from minesweeper.coach.review.remarks import remark_on
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.explain.lines import BLUE, ORANGE
from tests.coach.test_statements import game, real_game
from tests.players import Habits, play
from tests.shared import needs_shared


def cells_with(mark, step):
    return {cell for cell, each in step.highlights.items() if each is mark}


def test_a_risk_is_explained_by_the_number_whose_mine_is_shared():
    (group,) = review_of(game("*..*...", (0, "open", 1), (2000, "open", 0))).groups
    (reason,) = explain_group(group).reasons
    assert [step.by_place for step in reason.passage.steps] == [
        "The number at b1 has 1 mine, in the cell at a1 or the cell at c1.",
        "That gives the cell at a1 a risk of 50%.",
        "No number touches the cell at d1. Such cells share the mines that the numbers leave "
        "over: about 1 in 4, or 25% each.",
        "The cell at d1 was the best guess because no cell was safer.",
    ]


@needs_shared
def test_a_real_guess_is_told_why_its_risk_and_the_best_one_differ():
    groups = review_of(real_game("samples/archive/expert_01.avf")).groups
    (group,) = (group for group in groups if group.ms == 34_020)
    text = guess_reasons(group).by_coordinates
    assert "the number at (17, 9) needs 1 more, in the cell at (18, 8) or" in text
    assert "33% each, but the cell at (18, 8) had a risk of 52%" in text
    assert "50% each, but the cell at (15, 6) had a risk of 8%" in text
    assert "best guess because it leads on to a safe move 92% of the time, against 24%" in text


def test_a_fifty_fifty_has_all_its_cells_marked_and_both_ways_shown():
    rows = "*... .*.. ..*. ...."
    opens = [(3, 0), (2, 0), (2, 1), (0, 3), (0, 2), (1, 2), (3, 2), (2, 3), (3, 3), (1, 0)]
    moves = ((1000 * n, "open", cell) for n, cell in enumerate(opens))
    group = review_of(game(rows, *moves)).groups[-1]
    assert group.title == "Unavoidable 50/50"
    assert cells_with(BLUE, remark_on(group).step) == {(0, 0), (1, 0), (0, 1), (1, 1)}
    ways, *reasons = guess_reasons(group).steps
    sides = {frozenset(cells_with(colour, ways)) for colour in (BLUE, ORANGE)}
    assert sides == {frozenset({(0, 0), (1, 1)}), frozenset({(1, 0), (0, 1)})}
    assert "fit the framed numbers" in reasons[0].text and "mine counter" in reasons[-1].text


@pytest.fixture(scope="module")
def poor_guesses():
    """Return the reviews of games that were lost on the worst guess there was."""
    games = (play(Habits(guesses_badly=True), Field(6, 6, 9), seed) for seed in range(30))
    reviews = (review_of(record) for record in games)
    return [each for each in reviews if each.metrics.play.status == "lost"]


def test_the_caption_after_a_loss_and_the_review_name_the_same_best_guess(poor_guesses):
    named = 0
    for review in poor_guesses:
        caption, remark = verdict(review.metrics.play), remark_on(review.groups[-1]).step
        best = cells_with(Highlight.GUESS, caption)
        assert best == cells_with(Highlight.GUESS, remark)
        if best:
            named += 1
            assert best == cells_with(Highlight.GUESS, guess_reasons(review.groups[-1]).steps[-1])
            assert remark.text.count(caption.text.partition(". ")[2]) == 1
    assert named >= 5


def test_a_number_given_as_an_example_needs_as_many_mines_as_it_is_said_to(poor_guesses):
    checked = 0
    for review in poor_guesses:
        for step in guess_reasons(review.groups[-1]).steps:
            if said := re.search(r"still needs (\d) mines? in (\d) cells", step.text):
                checked += 1
                cells = cells_with(BLUE, step) | cells_with(ORANGE, step)
                mines = cells & set(review.metrics.record.board.mines)
                assert (len(mines), len(cells)) == tuple(map(int, said.groups()))
    assert checked >= 3


def reasons_at(name, ms):
    groups = review_of(real_game(f"samples/archive/{name}.avf")).groups
    (group,) = (group for group in groups if group.ms == ms)
    return remark_on(group).by_coordinates + " " + guess_reasons(group).by_coordinates


@needs_shared
def test_a_pair_that_another_guess_would_settle_is_not_said_to_look_the_same_both_ways():
    # The cell at (0, 13), which might be safe, touches only one cell of the pair below it.
    text = reasons_at("expert_09", 25_300)
    assert "No safe move could ever have settled it." in text and "two ways" not in text


@needs_shared
def test_an_uneven_pair_is_explained_by_the_number_that_only_one_of_them_touches():
    assert "A mine in the cell at (4, 4) would also count for the number at (3, 4)," in reasons_at(
        "beginner_03", 2500
    )


@needs_shared
def test_a_risk_close_to_an_even_share_gets_no_long_reason():
    assert reasons_at("expert_10", 16_410).endswith(
        "That is about 33% each, and the exact risk of the cell at (8, 11) was 31%."
    )
