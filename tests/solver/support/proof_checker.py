"""These helpers check a hint by plain backtracking. They share no code with the solver."""

from functools import cache


def read(position):
    """Return each cell's character in the position's text, and the mine count."""
    header, *rows = str(position).split()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    return signs, int(header.split("x")[2])


def around(cell):
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {cell}


def proves(position, numbers, cell, use_count, is_mine=False):
    """Return whether these numbers prove `cell` safe, or a mine. Flags count as covered cells."""
    signs, mines = read(position)
    covered = {each for each, sign in signs.items() if sign in "HF"}
    assert cell in covered
    rules = {(frozenset(around(at) & covered), int(signs[at])) for at in numbers}
    rules.add((frozenset([cell]), int(not is_mine)))
    totals = _totals(frozenset(rules))
    if not use_count:
        return not totals
    free = len(covered.difference(*(cells for cells, _ in rules)))
    return not any(total <= mines <= total + free for total in totals)


@cache
def _totals(rules):
    """Return the totals of mines that the rules' cells can hold. A rule is (cells, mines)."""
    if any(not 0 <= need <= len(cells) for cells, need in rules):
        return frozenset()
    rules = frozenset(rule for rule in rules if rule[0])
    if not rules:
        return frozenset([0])
    first = min(rules, key=lambda rule: (0 < rule[1] < len(rule[0]), min(rule[0])))
    linked, cells = {first}, set(first[0])
    while more := {rule for rule in rules - linked if rule[0] & cells}:
        linked |= more
        cells.update(*(rule[0] for rule in more))
    if linked != rules:
        here, there = _totals(frozenset(linked)), _totals(rules - linked)
        return frozenset(one + other for one in here for other in there)
    cell = min(first[0])
    return frozenset(
        total + mine
        for mine in (0, 1)
        for total in _totals(
            frozenset((cells - {cell}, need - mine * (cell in cells)) for cells, need in rules)
        )
    )


def all_numbers(position):
    """Return the open cells that touch a covered cell."""
    signs, _ = read(position)
    covered = {cell for cell, sign in signs.items() if sign in "HF"}
    return [cell for cell in signs if cell not in covered and around(cell) & covered]


def check_because(position, hint):
    """Assert that a hint's numbers prove its cell, and that it uses nothing it does not need."""
    because, cell, count = list(hint.because), hint.cell, hint.uses_mine_count
    assert len(set(because)) == len(because)
    assert proves(position, because, cell, count), position
    for spare in because:
        assert not proves(position, set(because) - {spare}, cell, count), (position, spare)
    if count:
        assert not proves(position, all_numbers(position), cell, False), position
    _totals.cache_clear()
