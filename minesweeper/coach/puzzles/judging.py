"""Whether an answer is right, and why. Only what could be known counts, never where mines lie."""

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
from minesweeper.solver.explain.cell_names import by_count, counted, percent, spelled
from minesweeper.solver.explain.wording import Step, closing_pattern, explain, gist, steps_of
from minesweeper.solver.proof.argument import Argument
from minesweeper.solver.proof.search import Proof

Marks = dict[Cell, Highlight]


class Answer(NamedTuple):
    is_right: bool
    headline: str
    summary: Step
    proof: tuple[Step, ...]  # In full, for whoever asks.


def task_of(puzzle: Puzzle) -> str:
    if puzzle.technique is Technique.GUESS:
        return "No cell is certain. Find the safest guess."
    return "Find a safe cell."


def judge(puzzle: Puzzle, cells: Collection[Cell]) -> Answer:
    """`cells` are what a click or a chord would open. The riskiest of them decides."""
    cell = max(sorted(cells), key=puzzle.odds.__getitem__)
    if puzzle.technique is Technique.GUESS:
        return _judge_guess(puzzle, cell)
    key = puzzle.argument(near=cell)
    if cell in puzzle.answers:
        return Answer(True, "Right.", _name(puzzle, key), _proof_of(puzzle, cell))
    proof = _steps(puzzle, key)
    reason = _reason(puzzle, key, proof)
    if puzzle.odds[cell] == 1:
        proof += _proof_of(puzzle, cell)
        return Answer(False, "That one is a mine.", _after("", cell, reason), proof)
    verdict = f"Its risk was {percent(puzzle.odds[cell])}."
    return Answer(False, "That was a guess.", _after(verdict, cell, reason), proof)


def _proof_of(puzzle: Puzzle, cell: Cell) -> tuple[Step, ...]:
    index, is_mine = puzzle.field.index_of(cell), puzzle.odds[cell] == 1
    argument = puzzle.reasoner.argue([index], is_mine, cell)
    assert argument is not None
    return _steps(puzzle, argument)


def _steps(puzzle: Puzzle, argument: Argument) -> tuple[Step, ...]:
    return steps_of(explain(argument, puzzle.reasoner), puzzle.field)


def _name(puzzle: Puzzle, argument: Argument) -> Step:
    """The idea in a few words, for a player who has seen it."""
    proof = argument.proof
    if pattern := closing_pattern(proof, puzzle.reasoner):
        marks = _lit(puzzle, (clue.at for clue in pattern.numbers))
        if any(clue.need < clue.shown for clue in pattern.numbers):
            return _said(
                f"Less their known mines, the marked numbers make a {pattern.name}.", marks
            )
        return _said(f"The marked numbers make a {pattern.name}.", marks)
    marks = _lit(puzzle, proof.numbers)
    if argument.uses_count:
        return _said("Counting the mines shows it.", marks)
    if len(marks) == 1:
        return _said("The marked number shows it.", marks)
    return _said("The marked numbers show it together.", marks)


def _reason(puzzle: Puzzle, argument: Argument, steps: tuple[Step, ...]) -> Step:
    """As much of a proof as goes into one picture."""
    proof = argument.proof
    if closing_pattern(proof, puzzle.reasoner):
        shown = steps[-1].highlights
        numbers = [cell for cell, mark in shown.items() if mark is Highlight.LOOK]
        beside = puzzle.answers.intersection(chain(*map(puzzle.field.block, numbers)))
        return steps[-1]._replace(highlights=dict.fromkeys(beside, Highlight.SAFE) | shown)
    if len(proof.chain) == 1 and len(proof.numbers) <= 2 and not argument.uses_count:
        return gist(argument, puzzle.reasoner)
    marks = _lit(puzzle, proof.numbers) | {puzzle.field.cell_at(proof.cell): Highlight.SAFE}
    if argument.uses_count:
        return _said(_counting(puzzle, proof), marks)
    return _said("Taken together, the marked numbers prove the ticked cell safe.", marks)


def _counting(puzzle: Puzzle, proof: Proof) -> str:
    left = counted(puzzle.drawing.count("*"), "mine")
    last, *others = reversed(proof.deductions)
    if others or not (last.parts and last.full) or not proof.given <= puzzle.reasoner.flags:
        return f"With {left} left on the counter, the ticked cell must be safe."
    numbers = by_count(last.parts, "number uses", "numbers use")
    return f"The marked {numbers} up the {left} left on the counter, so the ticked cell is safe."


def _judge_guess(puzzle: Puzzle, cell: Cell) -> Answer:
    is_right, risk = cell in puzzle.answers, percent(puzzle.odds[cell])
    best = cell if is_right else _best_guess(puzzle)
    reason = _why_safest(puzzle, best)
    reason.highlights[best] = Highlight.GUESS
    least = percent(puzzle.odds[best])
    if is_right:
        headline, verdict = "Right.", f"Its risk is just {risk}."
    elif puzzle.odds[cell] == 1:
        headline, verdict = "That one is a mine.", f"The lowest risk was {least}."
    else:
        headline, verdict = "There was a safer guess.", f"Yours was {risk}, and the lowest {least}."
    odds = _said("These are the exact odds of a mine, over all the layouts that fit.", {})
    return Answer(is_right, headline, _after(verdict, None if is_right else cell, reason), (odds,))


def _best_guess(puzzle: Puzzle) -> Cell:
    """Of the safest cells, a corner if there is one."""

    def rank(cell: Cell) -> tuple[float, int, Cell]:
        return puzzle.odds[cell], len(puzzle.field.block(cell)), cell

    return min(puzzle.answers, key=rank)


def _why_safest(puzzle: Puzzle, best: Cell) -> Step:
    worst = worst_numbers(puzzle)
    if best not in worst:
        far = far_cells(puzzle)
        mines = sum(map(puzzle.odds.__getitem__, far))
        if len(far) == 1:
            return _said("The numbers seldom leave a mine for the cell that none touches.", {})
        share = f"about {counted(round(mines), 'mine')}" if mines >= 0.95 else "less than one mine"
        return _said(f"The {spelled(len(far))} cells that no number touches share {share}.", {})
    clue = worst[best]
    need = counted(clue.need, "more mine" if clue.need < clue.shown else "mine")
    return _said(
        f"The marked {clue.shown} needs only {need} among {spelled(len(clue.cells))} cells.",
        _lit(puzzle, [clue.at]),
    )


def _lit(puzzle: Puzzle, numbers: Iterable[int]) -> Marks:
    return dict.fromkeys(map(puzzle.field.cell_at, numbers), Highlight.LOOK)


def _said(text: str, marks: Marks) -> Step:
    return Step(words(text), text, marks)


def _after(verdict: str, wrong: Cell | None, reason: Step) -> Step:
    """The reason's own colour on a cell comes first, as its words speak of it."""
    marks = ({} if wrong is None else {wrong: Highlight.WRONG}) | reason.highlights
    return Step(words(verdict, reason.words), f"{verdict} {reason.plain}".strip(), marks)
