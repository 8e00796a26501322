"""Explain the cells that a puzzle asks for: in a few words, or step by step."""

from __future__ import annotations

from collections.abc import Collection
from itertools import chain

from minesweeper.coach.puzzles.answer import Marks, framed, plain_step
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import mines_left
from minesweeper.core.rules.tiles import Highlight
from minesweeper.language import _, ngettext
from minesweeper.solver.explain.names import spelled
from minesweeper.solver.explain.wording import (
    ProofStep,
    closing_pattern,
    explain,
    steps_of,
    summary_step,
)
from minesweeper.solver.proof.argument import Argument
from minesweeper.solver.proof.search import Proof

_LONGEST_REASON = 220  # In characters. A longer one would crowd the verdict under the board.


def steps_for(puzzle: Puzzle, argument: Argument) -> tuple[ProofStep, ...]:
    """Return the steps of one argument."""
    return steps_of(explain(argument, puzzle.reasoner), puzzle.field)


def full_proof(
    puzzle: Puzzle, cells: Collection[Cell], first: Argument | None = None
) -> tuple[ProofStep, ...]:
    """Return the steps that prove all of `cells`, starting with `first`. No step comes twice."""
    steps: list[ProofStep] = []
    left, argument = set(cells), first or puzzle.argument(cells)
    while True:
        steps += [step for step in steps_for(puzzle, argument) if step not in steps]
        shown = (Highlight.SAFE, Highlight.MINE)
        left -= {cell for step in steps for cell, mark in step.highlights.items() if mark in shown}
        left.discard(puzzle.field.cell_at(argument.proof.cell))
        if not left:
            return tuple(steps)
        argument = puzzle.argument(left)


def whole_answer(puzzle: Puzzle) -> ProofStep:
    """Return a step that shows every cell that the puzzle asked for."""
    return plain_step(_("This is the whole answer."), _verdicts(puzzle, puzzle.goal))


def name_technique(puzzle: Puzzle, argument: Argument) -> ProofStep:
    """Name the technique in a few words, for a player who has already found the answer."""
    proof = argument.proof
    if pattern := closing_pattern(proof, puzzle.reasoner):
        marks = framed(puzzle, (clue.at for clue in pattern.numbers))
        if any(clue.need < clue.shown for clue in pattern.numbers):
            # Translators: {pattern} is a row of numbers, such as 1-2-1.
            template = _("With their known mines taken off, the framed numbers make a {pattern}.")
        else:
            # Translators: {pattern} is a row of numbers, such as 1-2-1.
            template = _("The framed numbers make a {pattern}.")
        return plain_step(template.format(pattern=pattern.name), marks)
    marks = framed(puzzle, proof.numbers or argument.because)
    if argument.uses_count:
        return plain_step(_("The mine counter was the key."), marks)
    # The argument proves only the first of the puzzle's cells.
    text = ngettext(
        "The framed number is the place to start.",
        "The framed numbers, taken together, are the place to start.",
        len(marks),
    )
    return plain_step(text, marks)


def short_reason(puzzle: Puzzle, argument: Argument, crossed: Cell) -> ProofStep:
    """Explain an argument with as much of its proof as fits in one picture.

    `crossed` is the cell of the wrong move. Its cross covers any tick or mine sign there.
    """
    proof = argument.proof
    if closing_pattern(proof, puzzle.reasoner):
        rule = steps_for(puzzle, argument)[-1]
        numbers = [cell for cell, mark in rule.highlights.items() if mark is Highlight.LOOK]
        beside = puzzle.goal.intersection(chain(*map(puzzle.field.block, numbers)))
        return rule._replace(highlights=_verdicts(puzzle, beside & puzzle.safe) | rule.highlights)
    if len(proof.chain) <= 1 and len(proof.numbers) <= 2 and not argument.uses_count:
        summary = summary_step(argument, puzzle.reasoner)
        if len(summary.plain) <= _LONGEST_REASON:
            return summary
    cell = puzzle.field.cell_at(proof.cell)
    marks = framed(puzzle, proof.numbers or argument.because) | _verdicts(puzzle, [cell])
    if cell == crossed and argument.uses_count:
        left = mines_left(puzzle.field, puzzle.position.tiles)
        text = ngettext(
            "That follows from the numbers and the {count} mine left on the counter.",
            "That follows from the numbers and the {count} mines left on the counter.",
            left,
        ).format(count=spelled(left))
    elif cell == crossed:
        text = _("That follows from the framed numbers, taken together.")
    elif argument.is_mine and argument.uses_count:
        text = _("Counting the mines proves the mine that is shown.")
    elif argument.is_mine:
        text = _("Taken together, the framed numbers prove the mine that is shown.")
    elif argument.uses_count:
        text = _counting_text(puzzle, proof)
    else:
        text = _("Taken together, the framed numbers prove the ticked cell safe.")
    return plain_step(text, marks)


def _verdicts(puzzle: Puzzle, cells: Collection[Cell]) -> Marks:
    return {cell: Highlight.SAFE if cell in puzzle.safe else Highlight.MINE for cell in cells}


def _counting_text(puzzle: Puzzle, proof: Proof) -> str:
    """Sum up a proof that uses the mine counter in one sentence."""
    left = mines_left(puzzle.field, puzzle.position.tiles)
    last, *others = reversed(proof.deductions)
    if others or not (last.parts and last.full) or not proof.given <= puzzle.reasoner.flags:
        template = ngettext(
            "With {count} mine left on the counter, the ticked cell must be safe.",
            "With {count} mines left on the counter, the ticked cell must be safe.",
            left,
        )
    elif len(last.parts) == 1:
        template = ngettext(
            "The framed number uses up the {count} mine left on the counter, "
            "so the ticked cell is safe.",
            "The framed number uses up the {count} mines left on the counter, "
            "so the ticked cell is safe.",
            left,
        )
    else:
        template = ngettext(
            "The framed numbers use up the {count} mine left on the counter, "
            "so the ticked cell is safe.",
            "The framed numbers use up the {count} mines left on the counter, "
            "so the ticked cell is safe.",
            left,
        )
    return template.format(count=spelled(left))
