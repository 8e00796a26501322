import random

import pytest


@pytest.fixture(autouse=True)
def same_boards(monkeypatch):
    """A game without a seed gets the same board on every run, and still counts."""
    unseeded = random.Random
    monkeypatch.setattr(random, "Random", lambda seed=None: unseeded(7 if seed is None else seed))
