"""These tests check how moves are judged, mostly against brute force."""

from collections import Counter
from random import Random

import pytest

from minesweeper import Board
from minesweeper.solver import hint
from minesweeper.solver.odds import judgement
from minesweeper.solver.odds.judgement import MoveKind, judge
from minesweeper.solver.work import WorkLimitReached
from tests.solver.support.hint_samples import position_from
from tests.solver.support.reference import all_layouts, clues_of, showing
from tests.solver.support.sizes import quick_and_slow


def dense_position(seed):
    """Return a position with enough mines to wall cells in, and few enough layouts to list."""
    random = Random(seed)
    width, height = random.choice([(4, 4), (5, 3), (7, 2), (5, 4), (6, 3)])
    board = Board.random(width, height, random.randint(3, 6), seed=seed)
    cells = map(board.field.cell_at, range(width * height))
    hidden = random.sample(
        [cell for cell in cells if cell not in board.mines], random.randint(2, 6)
    )
    return showing(board, lambda x, y: (x, y) not in hidden)


def shown(position, cell, mines):
    return len(mines.intersection(position.field.block(cell)))


def could_be_settled(position, cell, layouts):
    """Return whether opening safe cells, for as long as there are any, could decide `cell`."""
    if len({cell in mines for mines in layouts}) == 1:
        return True
    for safe in clues_of(position)[0].difference(*layouts):
        outcomes = {}
        for mines in layouts:
            outcomes.setdefault(shown(position, safe, mines), []).append(mines)
        if len(outcomes) > 1:
            return any(could_be_settled(position, cell, alike) for alike in outcomes.values())
    return False


def is_two_cell_fifty_fifty(position, cell, layouts):
    """Return whether `cell` can swap with one partner in every layout, changing no number."""
    field = position.field
    cells = set(map(field.cell_at, range(field.area)))
    return any(
        (cell in mines) != (partner in mines)
        and all(
            (cell in mines) != (partner in mines)
            and all(
                shown(position, other, mines) == shown(position, other, mines ^ {cell, partner})
                for other in cells - mines - {cell, partner}
            )
            for mines in layouts
        )
        for partner in clues_of(position)[0] - {cell}
        for mines in layouts[:1]
    )


@quick_and_slow("boards", 150, 700)
def test_judgements_match_brute_force_on_small_boards(boards):
    seen = Counter()
    for seed in range(boards):
        position, random = dense_position(seed), Random(seed)
        layouts, covered = all_layouts(position), sorted(clues_of(position)[0])
        has_safe = bool(set(covered).difference(*layouts))
        for cells in [[cell] for cell in covered] + [random.sample(covered, n) for n in (2, 2, 3)]:
            risk = sum(not mines.isdisjoint(cells) for mines in layouts) / len(layouts)
            found = judge(position, cells)
            assert found.risk == pytest.approx(risk), (position, cells)
            if risk in (0, 1):
                assert found == (MoveKind.CERTAIN_MINE if risk else MoveKind.SAFE, risk, False)
                continue
            forced = found.unavoidable or not has_safe
            assert found.kind is (MoveKind.FORCED if forced else MoveKind.NEEDLESS)
            doubtful = [cell for cell in cells if any(cell in mines for mines in layouts)]
            if found.unavoidable:
                assert not any(could_be_settled(position, cell, layouts) for cell in doubtful)
            else:
                assert not all(
                    is_two_cell_fifty_fifty(position, cell, layouts) for cell in doubtful
                )
            seen[found.kind, found.unavoidable, has_safe, risk == 0.5] += 1
    assert seen[MoveKind.FORCED, True, True, True] > boards / 14
    assert seen[MoveKind.FORCED, True, True, False] > boards / 140
    assert seen[MoveKind.NEEDLESS, False, True, True] > boards / 14


def covering(rows):
    """Return a position from rows in which `*` is a mine, `?` a covered safe cell and `.` open."""
    rows = rows.split()
    board = Board.parse("\n".join(rows).replace("?", "."))
    return showing(board, lambda x, y: rows[y][x] == ".")


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        pytest.param("*?*...? ..*...?", (0, 0), id="a pair"),
        pytest.param("*?.*?*..? ..*..*..?", (0, 0), id="a chain"),
        pytest.param("*?..? ?*..? ..*.? ....?", (0, 0), id="a 2x2 that the count closes"),
        pytest.param("*..*..? .*?...? .?*...? *..*..?", (1, 1), id="a 2x2 in the open"),
    ],
)
def test_a_true_fifty_fifty_is_forced_while_safe_cells_remain(rows, cell):
    position = covering(rows)
    assert judge(position, [(position.width - 1, 0)]).kind is MoveKind.SAFE
    assert judge(position, [cell]) == (MoveKind.FORCED, pytest.approx(0.5), True)


def test_a_hint_says_when_its_guess_is_an_unavoidable_fifty_fifty():
    found = hint(position_from(1, "H1H"))
    assert "unavoidable 50/50" in found.text and "unavoidable 50/50" in found.steps[-1].text
    found = hint(position_from(2, "H1HHH"))
    assert found.risk == 0.5 and "unavoidable" not in found.text


def test_a_walled_in_cell_is_no_fifty_fifty_while_the_mine_count_may_settle_it():
    assert judge(position_from(4, "HH101HHHH"), [(0, 0)]) == (MoveKind.FORCED, 0.5, False)


def test_even_odds_that_a_safe_cell_would_settle_are_needless():
    assert judge(position_from(1, "H1HH"), [(0, 0)]) == (MoveKind.NEEDLESS, 0.5, False)


def test_a_chord_on_both_cells_of_a_pair_opens_a_certain_mine():
    assert judge(position_from(1, "H1H"), [(0, 0), (2, 0)]) == (MoveKind.CERTAIN_MINE, 1, False)


def test_a_tangled_position_is_judged_only_where_nearby_numbers_decide(monkeypatch):
    def refuse(*_):
        raise WorkLimitReached

    monkeypatch.setattr(judgement, "count_of", refuse)
    position = position_from(2, "HHHHH 11HHH")
    assert judge(position, [(2, 0)]).kind is MoveKind.SAFE
    assert judge(position, [(0, 0)]) == (MoveKind.TANGLED, None, False)
