"""Test the places that the review shows for each part of the time account."""

from minesweeper.coach.timing.account import TimePart, time_account
from minesweeper.coach.timing.cases import heat_map, spans, worst_cases
from minesweeper.core.rules.tiles import Highlight
from tests.coach.test_statements import game
from tests.coach.timing.test_account import delayed, real_game, roomy_steps
from tests.shared import needs_shared


def cases_of(record, part):
    return worst_cases(record, time_account(record), part)


@needs_shared
def test_a_planted_delay_is_the_worst_case_and_the_hottest_place():
    record = real_game("expert_07.avf")
    step = [step for step in roomy_steps(time_account(record)) if step.is_easy][20]
    record = delayed(record, step.clicks[-1].move, 5000)
    account = time_account(record)
    cases = worst_cases(record, account, TimePart.LOOKING)
    assert cases[0].move == step.clicks[0].move and cases[0].cost_ms >= 4900
    assert [case.cost_ms for case in cases] == sorted((c.cost_ms for c in cases), reverse=True)
    heat = heat_map(account, TimePart.LOOKING)
    assert max(heat, key=heat.get) in step.opened
    for part in TimePart:
        assert sum(ms for _start, _end, ms in spans(account, part)) == account.parts[part]


def test_a_jump_shows_the_safe_cells_that_it_left_behind():
    record = game(".*..*....*.", (0, "open", 0), (1000, "open", 2), (3000, "open", 10))
    (jump,) = cases_of(record, TimePart.MOVING)
    assert (jump.title, jump.jump_from) == ("A jump of 8 cells", (2, 0))
    assert jump.remark.step.highlights == {(10, 0): Highlight.MOVE, (3, 0): Highlight.SAFE}


def test_an_unused_flag_is_shown_with_the_cheaper_way():
    record = game("*.* ... ...", (0, "open", (0, 2)), (900, "flag", 0), (1800, "open", 1))
    (case,) = cases_of(record, TimePart.WASTED)
    assert case.remark.by_place == (
        "You flagged the cell at a1, but no chord needed that. "
        "Opening the cell at b1 directly takes 1 click, where you used 2."
    )


def test_a_chord_that_did_nothing_is_told_why():
    record = game("*.* ... ...", (0, "open", (0, 2)), (900, "chord", (0, 1)), (1800, "open", 1))
    (case,) = cases_of(record, TimePart.WASTED)
    assert case.remark.by_place.startswith("The chord on the cell at a2 had too few flags")
    assert case.remark.step.highlights == {(0, 1): Highlight.WRONG, (1, 0): Highlight.SAFE}
