"""This module defines the judged answer to a puzzle, and builds the steps that explain it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.language import join_sentences
from minesweeper.solver.explain.wording import ProofStep

Marks = dict[Cell, Highlight]


class Answer(NamedTuple):
    """The judgement of a player's answer, with its explanation."""

    is_right: bool
    headline: str
    summary: ProofStep
    proof: tuple[ProofStep, ...]  # The whole proof, for a player who asks why.
    wrong_cell: Cell | None = None  # The cell of the wrong move.


def framed(puzzle: Puzzle, numbers: Iterable[int]) -> Marks:
    """Return marks that frame the numbers with these indexes."""
    return dict.fromkeys(map(puzzle.field.cell_at, numbers), Highlight.LOOK)


def plain_step(text: str, marks: Marks) -> ProofStep:
    """Return a step whose text names no colour."""
    return ProofStep(words(text), text, marks)


def after_verdict(verdict: str, reason: ProofStep) -> ProofStep:
    """Return `reason` with a sentence in front of it."""
    return ProofStep(
        words(verdict, reason.words), join_sentences(verdict, reason.plain), reason.highlights
    )
