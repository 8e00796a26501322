"""These helpers give a test a small case for the quick suite and a large one for `--all`."""

import pytest


def slow(*values):
    """Return a case for `parametrize` that runs only with `--all`."""
    return pytest.param(*values, marks=pytest.mark.slow)


def quick_and_slow(name, small, large):
    """Run a test with its argument `name` set to `small`, and with `--all` also to `large`."""
    return pytest.mark.parametrize(name, [small, slow(large)], ids=str)
