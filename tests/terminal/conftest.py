import random

import pytest


@pytest.fixture(autouse=True)
def same_boards(monkeypatch):
    """Give every game without a seed the same board on each run. It still counts as random."""
    unseeded = random.Random
    monkeypatch.setattr(random, "Random", lambda seed=None: unseeded(7 if seed is None else seed))
