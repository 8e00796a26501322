"""A check that seeded draws are spread evenly."""

from collections import Counter


def assert_uniform(draws, possible):
    """All of `possible` turn up, nothing else does, and chi-squared is within four deviations."""
    counts, each = Counter(draws), len(draws) / len(possible)
    assert set(counts) == set(possible)
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < len(possible) + 4 * (2 * len(possible)) ** 0.5
