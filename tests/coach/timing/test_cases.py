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
        "It was cheaper to open the cell at b1 directly, with 1 click."
    )


def test_a_chord_that_did_nothing_is_told_why():
    record = game("*.* ... ...", (0, "open", (0, 2)), (900, "chord", (0, 1)), (1800, "open", 1))
    (case,) = cases_of(record, TimePart.WASTED)
    assert case.remark.by_place.startswith("The chord on the cell at a2 had too few flags")
    assert case.remark.step.highlights == {(0, 1): Highlight.WRONG, (1, 0): Highlight.SAFE}


def test_a_stray_click_gets_no_cheaper_way():
    record = game("*.* ... ...", (0, "open", (0, 2)), (900, "open", (0, 1)), (1800, "open", 1))
    (case,) = cases_of(record, TimePart.WASTED)
    assert case.remark.by_place == "Clicking on the cell at a2 changed nothing."


def test_a_flag_far_from_the_next_cell_is_not_said_to_be_a_way_to_open_it():
    moves = (0, "open", (0, 2)), (900, "flag", 0), (1800, "open", 4), (2100, "open", 1)
    (case,) = cases_of(game("*.*..*.. ........ ........", *moves), TimePart.WASTED)
    assert case.remark.by_place == "You flagged the cell at a1, but no chord needed that."


def test_a_jump_to_a_flag_has_the_time_of_that_flag():
    moves = (0, "open", 0), (1000, "open", 2), (3000, "flag", 9), (20_000, "open", 10)
    (jump,) = cases_of(game(".*..*....*.", *moves), TimePart.MOVING)
    assert (jump.cell, jump.ms) == ((9, 0), 3000)


@needs_shared
def test_the_place_to_look_touches_every_cell_that_a_chord_opened():
    record = real_game("beginner_04.avf")
    marks = cases_of(record, TimePart.LOOKING)[0].remark.step.highlights
    opened = [cell for cell, mark in marks.items() if mark is Highlight.SAFE]
    assert len(opened) == 2
    for cell in opened:
        assert Highlight.LOOK in map(marks.get, record.board.field.block(cell))
