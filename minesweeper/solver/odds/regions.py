"""Rules split into regions that share no cell, each put in a good order for its sweep."""

from __future__ import annotations

from collections.abc import Sequence

from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.sweep import Group, Region
from minesweeper.solver.work import Work

# A walk that looks this many times costlier than finding another one is worth a second try.
_WORTH_RETRYING = 100
_MOST_RETRIES = 12


def regions_of(rules: Sequence[Rule], work: Work) -> list[Region]:
    """Raises Contradiction if no layout fits."""
    groups_under: list[list[Group]] = [[] for _ in rules]
    for group in work.paced(_groups(rules, work), 1):
        for number in group[0]:
            groups_under[number].append(group)
    regions = []
    done: set[int] = set()
    # A rule with few groups is likely to be at one end of its region.
    for first in sorted(range(len(rules)), key=list(map(len, groups_under)).__getitem__):
        if first in done or not groups_under[first]:
            continue
        cost, walk, numbers = _walk(first, groups_under, work)
        done.update(numbers)
        for other in numbers[:: -1 - len(numbers) // _MOST_RETRIES]:
            if cost < _WORTH_RETRYING * len(walk):
                break
            cost, walk = min((cost, walk), _walk(other, groups_under, work)[:2])
        regions.append(Region(rules, walk, work))
    return regions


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


def _walk(
    first: int, groups_under: list[list[Group]], work: Work
) -> tuple[int, list[Group], list[int]]:
    """Go through the region of rule `first`, always finishing the rule that is nearest done.

    Returns a guess at the sweep's cost, the groups in order, and the rules as they were met.
    """
    waiting = {first: groups_under[first][:]}
    left = {first: len(waiting[first])}  # For each half-done rule, how many groups are waiting.
    walk = []
    cost = 0
    while left:
        work.spend(8 + len(left) // 4)
        cost += 1 << len(left)
        for group in waiting[min(left, key=left.__getitem__)][:]:
            walk.append(group)
            for number in group[0]:
                if number not in waiting:
                    waiting[number] = groups_under[number][:]
                waiting[number].remove(group)
                left[number] = len(waiting[number])
                if not left[number]:
                    del left[number]
    return cost, walk, list(waiting)
