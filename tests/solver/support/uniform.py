"""This helper checks that seeded draws are spread evenly."""

from collections import Counter


def assert_uniform(draws, possible):
    """Assert that exactly the `possible` values were drawn, and about equally often.

    Chi-squared must be within four standard deviations of its mean.
    """
    counts, each = Counter(draws), len(draws) / len(possible)
    assert set(counts) == set(possible)
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < len(possible) + 4 * (2 * len(possible)) ** 0.5
