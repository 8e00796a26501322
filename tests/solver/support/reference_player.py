"""One turn of the independent solver, for tests that play whole games with it."""

from tests.solver.support.reference import _by_pairs, _by_search, clues_of


def deduce(position, found):
    """Safe cells, and whether they took more than pairs. Adds proven mines to `found`."""
    covered, clues = clues_of(position)
    while len(found) < position.field.mines:
        rest = {(n - len(cells & found), frozenset(cells - found)) for n, cells in clues}
        rest = [clue for clue in rest if clue[1]]
        safe, mines = _by_pairs(rest)
        found |= mines
        if safe:
            return safe, False
        if not mines:
            return _by_search(rest, covered - found, position.field.mines - len(found)), True
    return covered - found, False


def possible_guesses(position, found):
    """The covered cells that are not certainly mines: search with mines and safe cells swapped."""
    covered, clues = clues_of(position)
    unknown = covered - found
    swapped = {(len(cells) - n, frozenset(cells - found)) for n, cells in clues if cells - found}
    safe_cells = len(covered) - position.field.mines
    return unknown - _by_search(list(swapped), unknown, safe_cells)
