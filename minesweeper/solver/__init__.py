"""Hints, exact odds and boards that need no guess. These three names are public."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.solver.deal.dealer import no_guess_board
    from minesweeper.solver.explain.hints import hint
    from minesweeper.solver.odds.chances import probabilities

__all__ = ["hint", "no_guess_board", "probabilities"]

# Loaded on first use, so that dealing a board does not pay for the rest.
_HOMES = {"hint": "explain.hints", "no_guess_board": "deal.dealer", "probabilities": "odds.chances"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
