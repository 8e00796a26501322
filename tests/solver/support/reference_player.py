"""These helpers make one turn with the reference solver, for tests that play whole games."""

from tests.solver.support.reference import _by_pairs, _by_search, clues_of


def deduce(position, found):
    """Return safe cells, and whether they needed more than pairs. Add proven mines to `found`."""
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
    """Return the covered cells that are not certainly mines.

    The certain mines are found by searching for safe cells with the two roles swapped.
    """
    covered, clues = clues_of(position)
    unknown = covered - found
    swapped = {(len(cells) - n, frozenset(cells - found)) for n, cells in clues if cells - found}
    safe_cells = len(covered) - position.field.mines
    return unknown - _by_search(list(swapped), unknown, safe_cells)
