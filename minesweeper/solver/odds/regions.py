"""This module splits rules into regions, and picks the order in which each is counted.

A *rule* says that some cells hold so many mines. Its *id* is its position in the list of rules. A
*group* is the cells that lie under exactly the same rules; they are interchangeable, so they are
counted together. A *region* is a set of rules linked by shared cells.

sweep.py counts a region one group at a time. A rule is *half done* while only some of its groups
have been counted, and each half-done rule roughly doubles the cost. So the groups are ordered
greedily, always finishing the rule that has the fewest groups left. If that order looks costly,
other starting rules are tried and the cheapest order is kept.
"""

from __future__ import annotations

from collections.abc import Sequence

from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.sweep import Group, Region
from minesweeper.solver.work import Work

# Another order is tried while the estimated cost for each group is at least this much.
_WORTH_RETRYING = 100
_MOST_RETRIES = 12


def regions_of(rules: Sequence[Rule], work: Work) -> list[Region]:
    """Split `rules` into regions, and count each. Raise `Contradiction` if no layout fits."""
    groups_under: list[list[Group]] = [[] for _ in rules]
    for group in work.paced(_groups(rules, work), 1):
        for rule_id in group[0]:
            groups_under[rule_id].append(group)
    regions = []
    done: set[int] = set()
    # A rule with few groups is likely to be at one end of its region.
    for first in sorted(range(len(rules)), key=list(map(len, groups_under)).__getitem__):
        if first in done or not groups_under[first]:
            continue
        cost, order, rule_ids = _order_groups(first, groups_under, work)
        done.update(rule_ids)
        # Try other starts at even intervals, beginning at the far end of the region.
        interval = 1 + len(rule_ids) // _MOST_RETRIES
        for other in rule_ids[::-interval]:
            if cost < _WORTH_RETRYING * len(order):
                break
            cost, order = min((cost, order), _order_groups(other, groups_under, work)[:2])
        regions.append(Region(rules, order, work))
    return regions


def _groups(rules: Sequence[Rule], work: Work) -> list[Group]:
    """Gather the cells that lie under exactly the same rules into groups."""
    rules_over: dict[int, tuple[int, ...]] = {}
    for rule_id, rule in enumerate(work.paced(rules, 4)):
        for cell in rule.cells:
            rules_over[cell] = rules_over.get(cell, ()) + (rule_id,)  # noqa: RUF005 (faster)
    cells_under: dict[tuple[int, ...], list[int]] = {}
    for cell, rule_ids in work.paced(rules_over.items(), 1):
        cells_under.setdefault(rule_ids, []).append(cell)
    return list(cells_under.items())


def _order_groups(
    first: int, groups_under: list[list[Group]], work: Work
) -> tuple[int, list[Group], list[int]]:
    """Order the groups of the region that holds rule `first`, starting from that rule.

    Return an estimate of the cost of counting in that order, the groups, and the ids of the
    region's rules in the order they were reached.
    """
    waiting = {first: groups_under[first][:]}
    left = {first: len(waiting[first])}  # For each half-done rule, how many groups are waiting.
    order = []
    cost = 0
    while left:
        work.spend(8 + len(left) // 4)
        cost += 1 << len(left)
        for group in waiting[min(left, key=left.__getitem__)][:]:
            order.append(group)
            for rule_id in group[0]:
                if rule_id not in waiting:
                    waiting[rule_id] = groups_under[rule_id][:]
                waiting[rule_id].remove(group)
                left[rule_id] = len(waiting[rule_id])
                if not left[rule_id]:
                    del left[rule_id]
    return cost, order, list(waiting)
