"""Judge a move in a puzzle, and explain the result.

Only what the player could know counts. A lucky guess is wrong, wherever the mines really are.
"""

from __future__ import annotations

from collections.abc import Collection

from minesweeper.coach.puzzles.answer import Answer, after_verdict, framed, plain_step
from minesweeper.coach.puzzles.choices import (
    fifty_fifty_hint,
    guess_hint,
    judge_fifty_fifty,
    judge_guess,
)
from minesweeper.coach.puzzles.kinds import Decision
from minesweeper.coach.puzzles.proofs import (
    full_proof,
    name_technique,
    short_reason,
    steps_for,
    whole_answer,
)
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.field import Cell
from minesweeper.language import _, format_share, join_sentences, ngettext
from minesweeper.solver.explain.wording import ProofStep


def task_of(puzzle: Puzzle, found: Collection[Cell] = ()) -> str:
    """Return the sentences that tell the player what is still to be found."""
    if puzzle.kind is Technique.GUESS:
        return _("No cell is certain. Find the safest guess.")
    if puzzle.kind is Decision.FIFTY_FIFTY:
        return _("Guess now, or can it be settled?")
    left = puzzle.goal.difference(found)
    safe, mines = len(left & puzzle.safe), len(left - puzzle.safe)
    sentences = []
    if safe:
        template = ngettext("Open {count} safe cell.", "Open {count} safe cells.", safe)
        if not puzzle.safe.isdisjoint(puzzle.goal.intersection(found)):
            template = ngettext(
                "Open {count} more safe cell.", "Open {count} more safe cells.", safe
            )
        sentences.append(template.format(count=safe))
    if mines:
        template = ngettext("Flag {count} mine.", "Flag {count} mines.", mines)
        if not puzzle.safe.issuperset(puzzle.goal.intersection(found)):
            template = ngettext("Flag {count} more mine.", "Flag {count} more mines.", mines)
        sentences.append(template.format(count=mines))
    return join_sentences(*sentences)


def judge_opening(
    puzzle: Puzzle, cells: Collection[Cell], found: Collection[Cell] = ()
) -> Answer | None:
    """Judge a click or a chord that would open `cells`. The riskiest of them decides.

    `found` holds the cells of earlier right moves. Return None if the puzzle goes on.
    """
    cell = max(sorted(cells), key=puzzle.odds.__getitem__)
    if puzzle.kind is Technique.GUESS:
        return judge_guess(puzzle, cell)
    if puzzle.kind is Decision.FIFTY_FIFTY:
        return judge_fifty_fifty(puzzle, cell)
    if cell in puzzle.safe:
        return _answer_if_complete(puzzle, {*found, *cells})
    if puzzle.odds[cell] == 1:
        return _miss(puzzle, cell, found, _("That one is a mine."))
    verdict = _("Its risk was {risk}.").format(risk=format_share(puzzle.odds[cell]))
    return _miss(puzzle, cell, found, _("That was a guess."), verdict)


def judge_flag(puzzle: Puzzle, cell: Cell, found: Collection[Cell] = ()) -> Answer | None:
    """Judge a flag, like `judge_opening`. In a puzzle of one click, flags are only notes."""
    if puzzle.takes_one_click:
        return None
    if puzzle.odds[cell] == 1:
        return _answer_if_complete(puzzle, {*found, cell})
    if cell in puzzle.safe:
        return _miss(puzzle, cell, found, _("That one is safe."))
    chance = format_share(puzzle.odds[cell])
    verdict = _("The chance of a mine there was {chance}.").format(chance=chance)
    return _miss(puzzle, cell, found, _("That flag was a guess."), verdict)


def hints_for(puzzle: Puzzle, found: Collection[Cell] = ()) -> tuple[ProofStep, ...]:
    """Return the stages of a hint: where to look, and then the proof of one more cell."""
    if puzzle.kind is Technique.GUESS:
        return guess_hint(puzzle)
    if puzzle.kind is Decision.FIFTY_FIFTY:
        return fifty_fifty_hint(puzzle)
    argument = puzzle.argument(puzzle.goal.difference(found))
    numbers = framed(puzzle, argument.proof.numbers or argument.because)
    if argument.uses_count:
        where = _("Compare the mine counter with what the numbers need.")
    else:
        where = ngettext("Look at the framed number.", "Look at the framed numbers.", len(numbers))
    return plain_step(where, numbers), *steps_for(puzzle, argument)


def _answer_if_complete(puzzle: Puzzle, found: set[Cell]) -> Answer | None:
    if not puzzle.goal <= found:
        return None
    summary = name_technique(puzzle, puzzle.argument(puzzle.goal))
    return Answer(True, _("Right."), summary, full_proof(puzzle, puzzle.goal))


def _miss(
    puzzle: Puzzle, cell: Cell, found: Collection[Cell], headline: str, verdict: str = ""
) -> Answer:
    """Explain a wrong move: by the proof of its cell if it has one, or else of a cell to find."""
    left = puzzle.goal.difference(found)
    is_certain = puzzle.odds[cell] in (0, 1)
    argument = puzzle.argument([cell] if is_certain else left, near=cell)
    proof = (*full_proof(puzzle, left, first=argument), whole_answer(puzzle))
    summary = after_verdict(verdict, short_reason(puzzle, argument, cell))
    return Answer(False, headline, summary, proof, cell)
