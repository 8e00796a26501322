"""Rules split into regions that share no cell, each put in a good order for its sweep."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from minesweeper.solver.frontier import Rule
from minesweeper.solver.sweep import Group, Region
from minesweeper.solver.work import Work


def regions_of(rules: Sequence[Rule], work: Work) -> list[Region]:
    """Raises Contradiction if no layout fits."""
    return [
        Region(rules, groups, work) for groups in _walks(_groups(rules, work), len(rules), work)
    ]


def _groups(rules: Sequence[Rule], work: Work) -> list[Group]:
    """Cells under the very same rules are interchangeable, so they are counted together."""
    rules_over: dict[int, tuple[int, ...]] = {}
    for number, rule in enumerate(work.paced(rules, 4)):
        for cell in rule.cells:
            rules_over[cell] = rules_over.get(cell, ()) + (number,)  # noqa: RUF005 (faster)
    cells_under: dict[tuple[int, ...], list[int]] = {}
    for cell, numbers in work.paced(rules_over.items(), 1):
        cells_under.setdefault(numbers, []).append(cell)
    return list(cells_under.items())


def _walks(groups: list[Group], rule_count: int, work: Work) -> Iterator[list[Group]]:
    """Each region's groups, in an order that keeps few rules half done at a time."""
    waiting: list[list[Group]] = [[] for _ in range(rule_count)]
    for group in work.paced(groups, 1):
        for number in group[0]:
            waiting[number].append(group)
    left = list(map(len, waiting))
    # A rule with few groups is likely to be at one end of its region.
    for first in sorted(range(rule_count), key=left.__getitem__):
        if not left[first]:
            continue
        walk = []
        begun = {first: None}
        while begun:
            work.spend(8 + len(begun) // 4)
            for group in waiting[min(begun, key=left.__getitem__)][:]:
                walk.append(group)
                for number in group[0]:
                    waiting[number].remove(group)
                    left[number] -= 1
                    if left[number]:
                        begun[number] = None
                    else:
                        begun.pop(number, None)
        yield walk
