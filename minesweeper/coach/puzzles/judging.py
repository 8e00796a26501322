"""Judge the answer to a puzzle, and explain the result.

Only what the player could know counts. A lucky guess is wrong, wherever the mines really are.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import chain
from typing import NamedTuple

from minesweeper.coach.puzzles.guessing import far_cells, worst_numbers
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.techniques import Technique
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_share, ngettext
from minesweeper.solver.explain.names import spelled
from minesweeper.solver.explain.wording import (
    Step,
    closing_pattern,
    explain,
    steps_of,
    summary_step,
)
from minesweeper.solver.proof.argument import Argument
from minesweeper.solver.proof.search import Proof

Marks = dict[Cell, Highlight]


class Answer(NamedTuple):
    """The judgement of a player's answer, with its explanation."""

    is_right: bool
    headline: str
    summary: Step
    proof: tuple[Step, ...]  # The whole proof, for a player who asks why.


def task_of(puzzle: Puzzle) -> str:
    """Return the sentence that tells the player what to find."""
    if puzzle.technique is Technique.GUESS:
        return _("No cell is certain. Find the safest guess.")
    return _("Find a safe cell.")


def judge(puzzle: Puzzle, cells: Collection[Cell]) -> Answer:
    """Judge a click or a chord that would open `cells`. The riskiest of them decides."""
    cell = max(sorted(cells), key=puzzle.odds.__getitem__)
    if puzzle.technique is Technique.GUESS:
        return _judge_guess(puzzle, cell)
    easiest = puzzle.argument(near=cell)
    if cell in puzzle.answers:
        return Answer(True, _("Right."), _name_technique(puzzle, easiest), _proof_of(puzzle, cell))
    proof = _steps(puzzle, easiest)
    reason = _short_reason(puzzle, easiest, proof)
    if puzzle.odds[cell] == 1:
        proof += _proof_of(puzzle, cell)
        return Answer(False, _("That one is a mine."), _with_verdict("", cell, reason), proof)
    verdict = _("Its risk was {risk}.").format(risk=format_share(puzzle.odds[cell]))
    return Answer(False, _("That was a guess."), _with_verdict(verdict, cell, reason), proof)


def _proof_of(puzzle: Puzzle, cell: Cell) -> tuple[Step, ...]:
    """Return the steps that prove a certain cell safe, or a mine."""
    index, is_mine = puzzle.field.index_of(cell), puzzle.odds[cell] == 1
    argument = puzzle.reasoner.argue([index], is_mine, cell)
    assert argument is not None
    return _steps(puzzle, argument)


def _steps(puzzle: Puzzle, argument: Argument) -> tuple[Step, ...]:
    return steps_of(explain(argument, puzzle.reasoner), puzzle.field)


def _name_technique(puzzle: Puzzle, argument: Argument) -> Step:
    """Name the technique in a few words, for a player who has already found the answer."""
    proof = argument.proof
    if pattern := closing_pattern(proof, puzzle.reasoner):
        marks = _highlight(puzzle, (clue.at for clue in pattern.numbers))
        if any(clue.need < clue.shown for clue in pattern.numbers):
            # Translators: {pattern} is a row of numbers, such as 1-2-1.
            template = _("Less their known mines, the marked numbers make a {pattern}.")
        else:
            # Translators: {pattern} is a row of numbers, such as 1-2-1.
            template = _("The marked numbers make a {pattern}.")
        return _step(template.format(pattern=pattern.name), marks)
    marks = _highlight(puzzle, proof.numbers)
    if argument.uses_count:
        return _step(_("Counting the mines shows it."), marks)
    if len(marks) == 1:
        return _step(_("The marked number shows it."), marks)
    return _step(_("The marked numbers show it together."), marks)


def _short_reason(puzzle: Puzzle, argument: Argument, steps: tuple[Step, ...]) -> Step:
    """Explain the right answer with as much of its proof as fits in one picture."""
    proof = argument.proof
    if closing_pattern(proof, puzzle.reasoner):
        shown = steps[-1].highlights
        numbers = [cell for cell, mark in shown.items() if mark is Highlight.LOOK]
        beside = puzzle.answers.intersection(chain(*map(puzzle.field.block, numbers)))
        return steps[-1]._replace(highlights=dict.fromkeys(beside, Highlight.SAFE) | shown)
    if len(proof.chain) == 1 and len(proof.numbers) <= 2 and not argument.uses_count:
        return summary_step(argument, puzzle.reasoner)
    marks = _highlight(puzzle, proof.numbers) | {puzzle.field.cell_at(proof.cell): Highlight.SAFE}
    if argument.uses_count:
        return _step(_counting_text(puzzle, proof), marks)
    return _step(_("Taken together, the marked numbers prove the ticked cell safe."), marks)


def _counting_text(puzzle: Puzzle, proof: Proof) -> str:
    """Sum up a proof that uses the mine counter in one sentence."""
    left = puzzle.drawing.count("*")
    last, *others = reversed(proof.deductions)
    if others or not (last.parts and last.full) or not proof.given <= puzzle.reasoner.flags:
        template = ngettext(
            "With {count} mine left on the counter, the ticked cell must be safe.",
            "With {count} mines left on the counter, the ticked cell must be safe.",
            left,
        )
    elif len(last.parts) == 1:
        template = ngettext(
            "The marked number uses up the {count} mine left on the counter, "
            "so the ticked cell is safe.",
            "The marked number uses up the {count} mines left on the counter, "
            "so the ticked cell is safe.",
            left,
        )
    else:
        template = ngettext(
            "The marked numbers use up the {count} mine left on the counter, "
            "so the ticked cell is safe.",
            "The marked numbers use up the {count} mines left on the counter, "
            "so the ticked cell is safe.",
            left,
        )
    return template.format(count=spelled(left))


def _judge_guess(puzzle: Puzzle, cell: Cell) -> Answer:
    is_right, risk = cell in puzzle.answers, format_share(puzzle.odds[cell])
    best = cell if is_right else _best_guess(puzzle)
    reason = _why_safest(puzzle, best)
    reason.highlights[best] = Highlight.GUESS
    least = format_share(puzzle.odds[best])
    if is_right:
        headline, verdict = _("Right."), _("Its risk is just {risk}.")
    elif puzzle.odds[cell] == 1:
        headline, verdict = _("That one is a mine."), _("The lowest risk was {least}.")
    else:
        headline = _("There was a safer guess.")
        verdict = _("Yours was {risk}, and the lowest {least}.")
    verdict = verdict.format(risk=risk, least=least)
    odds = _step(_("These are the exact odds of a mine, over all the layouts that fit."), {})
    return Answer(
        is_right, headline, _with_verdict(verdict, None if is_right else cell, reason), (odds,)
    )


def _best_guess(puzzle: Puzzle) -> Cell:
    """Return the safest cell. Among equals, prefer the one with the fewest neighbours."""

    def rank(cell: Cell) -> tuple[float, int, Cell]:
        return puzzle.odds[cell], len(puzzle.field.block(cell)), cell

    return min(puzzle.answers, key=rank)


def _why_safest(puzzle: Puzzle, best: Cell) -> Step:
    """Explain by the rule of thumb why `best` has a low risk."""
    worst = worst_numbers(puzzle)
    if best not in worst:
        return _step(_far_cells_text(puzzle), {})
    clue = worst[best]
    if clue.need < clue.shown:
        # Translators: {cells} is a number, and always two or more.
        template = ngettext(
            "The marked {number} needs only {count} more mine among {cells} cells.",
            "The marked {number} needs only {count} more mines among {cells} cells.",
            clue.need,
        )
    else:
        # Translators: {cells} is a number, and always two or more.
        template = ngettext(
            "The marked {number} needs only {count} mine among {cells} cells.",
            "The marked {number} needs only {count} mines among {cells} cells.",
            clue.need,
        )
    text = template.format(
        number=clue.shown, count=spelled(clue.need), cells=spelled(len(clue.cells))
    )
    return _step(text, _highlight(puzzle, [clue.at]))


def _far_cells_text(puzzle: Puzzle) -> str:
    """Say how few mines are expected in the cells that touch no number."""
    far = far_cells(puzzle)
    if len(far) == 1:
        return _("The numbers seldom leave a mine for the cell that none touches.")
    mines = sum(puzzle.odds[cell] for cell in far)
    if mines < 0.95:
        return ngettext(
            "The {count} cell that no number touches has less than one mine.",
            "The {count} cells that no number touches share less than one mine.",
            len(far),
        ).format(count=spelled(len(far)))
    # Translators: {cells} is a number, and always two or more.
    template = ngettext(
        "The {cells} cells that no number touches share about {count} mine.",
        "The {cells} cells that no number touches share about {count} mines.",
        round(mines),
    )
    return template.format(cells=spelled(len(far)), count=spelled(round(mines)))


def _highlight(puzzle: Puzzle, numbers: Iterable[int]) -> Marks:
    return dict.fromkeys(map(puzzle.field.cell_at, numbers), Highlight.LOOK)


def _step(text: str, marks: Marks) -> Step:
    return Step(words(text), text, marks)


def _with_verdict(verdict: str, wrong: Cell | None, reason: Step) -> Step:
    """Put `verdict` before a reason, and mark the `wrong` cell.

    If the reason highlights that cell too, its highlight wins, because its text refers to it.
    """
    marks = ({} if wrong is None else {wrong: Highlight.WRONG}) | reason.highlights
    return Step(words(verdict, reason.words), f"{verdict} {reason.plain}".strip(), marks)
