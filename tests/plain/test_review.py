"""Test the words of the review in plain play, where there is no board to point at."""

import re

from minesweeper.plain.review import review_lines
from minesweeper.store import Store
from tests.coach.test_review import NEEDLESS, played, record_of
from tests.coach.test_statements import real_game
from tests.shared import needs_shared


def test_a_loss_gets_its_moments_its_reasons_and_its_time():
    lines = [
        line.replace("\xa0", " ") for line in review_lines(record_of(played(*NEEDLESS)), Store())
    ]
    assert lines[0].startswith("Lost after 2.00 s.")
    (fatal,) = (line for line in lines if line.startswith("At 2.0 s: Needless guess, 50% risk."))
    assert "You opened the cell at f1, and it was a mine. The cell at d1 was safe." in fatal
    assert lines[lines.index(fatal) + 1].startswith("Why was the cell at d1 safe?")
    assert lines[-1].startswith("Where the time went: Clicking (0.5 s), ")


@needs_shared
def test_no_line_names_a_mark_or_a_colour():
    for name in ("samples/archive/expert_01.avf", "replays/arbiter_expert_lost.avf"):
        text = " ".join(review_lines(real_game(name), Store()))
        assert re.search(r"the cell at [a-z]+\d+", text)
        assert not re.search(r"ticked|crossed|circled|starred|framed|blue|orange|\(\d+, \d", text)


@needs_shared
def test_the_case_that_is_printed_is_the_one_that_the_advice_names():
    # The longest look in this game, at 36.0 s, was a search for a new area. The pause that
    # ended at 15.8 s began with a stray click, at 14.5 s.
    lines = list(review_lines(real_game("samples/archive/expert_08.avf"), Store()))
    assert "already in view, e.g. at 15.8\xa0s." in lines[2]
    assert re.match(r"At 15\.8\xa0s: \S+\xa0s of looking", lines[-1])
