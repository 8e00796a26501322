"""This module turns an argument into words.

`explain` gives the argument's lines. `steps_of` makes them into steps that each have a picture, and
`text_of` into one text that needs no picture.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from string import Formatter
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import RichText, Span
from minesweeper.solver.explain.cell_names import CellNamer, CoordinateNamer, LetterNamer, by_count
from minesweeper.solver.explain.sentences import (
    BLUE,
    ORANGE,
    PURPLE,
    DeductionText,
    Line,
    Marks,
    forced_mines_line,
    highlight_numbers,
    paint,
)
from minesweeper.solver.explain.supposing import supposition_lines
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.proof.deduction import NO_CELLS, Cells, Deduction
from minesweeper.solver.proof.patterns import Pattern, pattern_of
from minesweeper.solver.proof.search import Proof, Supposition
from minesweeper.solver.task import checkpoint

# This is what each pattern teaches. The {} stands for the pattern's cells.
PATTERN_RULES = {
    "1-1": "they share one mine in {}, so their other cells are safe",
    "1-2": "{} must be a mine, and any that only the 1 touches is safe",
    "1-2-1": "the mines are always {}, facing the 1s",
    "1-2-2-1": "the mines are always {}, facing the 2s",
}


class Step(NamedTuple):
    """A step is what the player sees at one time: a few words, and highlights on the board."""

    words: RichText
    plain: str  # The same words with letters for colours: a for blue, b for orange, c for purple.
    highlights: dict[Cell, Highlight]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.words)


def _step(lines: list[Line], field: Field, in_colour: CellNamer, in_letters: CellNamer) -> Step:
    """Combine lines into one step."""
    checkpoint()
    spans = []
    for text, colour, _, _ in Formatter().parse(render(lines, in_colour)):
        spans.append(Span(text))
        if colour:
            spans.append(Span(Highlight[colour].value, Highlight[colour]))
    marks = {field.cell_at(at): mark for line in lines for at, mark in line.marks.items()}
    return Step(tuple(spans), render(lines, in_letters), marks)


def steps_of(lines: Iterable[Line], field: Field) -> tuple[Step, ...]:
    """Return one step for each line."""
    namers = CellNamer(field), LetterNamer(field)
    return tuple(_step([line], field, *namers) for line in lines)


def text_of(lines: Iterable[Line], field: Field) -> str:
    """Return the lines as one text that refers to cells by their coordinates."""
    return render(lines, CoordinateNamer(field))


def render(lines: Iterable[Line], namer: CellNamer) -> str:
    """Join lines into text, and start each sentence with a capital letter."""
    text = " ".join(line.say(namer) for line in lines)
    text = re.sub(r",([,.])", r"\1", text)  # An aside may end where a clause does.
    return re.sub(r"(^|[.?] )[a-z]", lambda start: start[0].upper(), text)


def explain(argument: Argument, reasoner: Reasoner) -> Iterator[Line]:
    """Yield the lines that explain an argument.

    They cover, in order: doubtful flags, the mines that the proof builds on, the proof's steps, the
    name of its pattern, and any flag that it shows to be wrong.
    """
    proof, flags = argument.proof, reasoner.flags
    cell = frozenset([proof.cell])
    reasons = [link.reason for link in proof.chain]
    mines = _mines_of(proof)
    safe = NO_CELLS if argument.is_mine else reasons[-1].safe if reasons else cell

    in_the_way = flags & NO_CELLS.union(*(_cells(step) for step in proof.deductions)) - mines - safe
    yield from _doubtful_flag_lines(in_the_way, reasoner)
    if counted := proof.given - reasoner.known_mines:
        yield Line(
            lambda namer: (
                f"{namer.marked(counted, 'flag')} must be right, as no other layout "
                "fits both the numbers and the mine count."
            ),
            paint((counted, Highlight.MINE)),
        )
    yield from (forced_mines_line(number, flags) for number in argument.mine_numbers)
    for reason, used in proof.chain:
        if isinstance(reason, Supposition):
            yield from supposition_lines(reason, mines, flags)
        else:
            yield from DeductionText(reason, used, mines, flags).lines()
    if not proof.chain and not proof.given:
        yield _every_layout_line(argument)

    outcome = paint(
        (cell if argument.is_mine else NO_CELLS, Highlight.MINE), (safe, Highlight.SAFE)
    )
    if pattern := closing_pattern(proof, reasoner):
        yield _pattern_line(pattern, outcome)
    if wrong := safe & flags:
        advice = by_count(wrong, "is wrong: take it off", "are wrong: take them off")
        yield Line(
            lambda namer: f"that means {namer.marked(wrong, 'flag')} {advice}.",
            outcome | paint((wrong, Highlight.WRONG)),
        )


def closing_pattern(proof: Proof, reasoner: Reasoner) -> Pattern | None:
    """Return the named pattern that a proof ends with, or None.

    A pattern also counts if only one step, from a single number, comes after it.
    """
    for reason, _ in reversed(proof.chain[-2:]):
        if isinstance(reason, Supposition):
            break
        if reason.parts:
            return pattern_of(reason, reasoner.field, reasoner.numbers, reasoner.known_mines)
    return None


def _cells(step: Deduction) -> Cells:
    """Return the undecided cells of all the clues in a deduction."""
    return NO_CELLS.union(*(clue.cells for clue in step.clues))


def _doubtful_flag_lines(flags: Cells, reasoner: Reasoner) -> Iterator[Line]:
    """Yield warnings about flags that the argument treats as ordinary covered cells."""
    wrong = frozenset(flag for flag in flags if reasoner.odds(flag) == 0)
    if wrong:
        verdict = by_count(wrong, "is wrong: that cell is", "are wrong: those cells are")
        yield Line(
            lambda namer: (
                f"{namer.marked(wrong, 'flag')} {verdict} provably safe. Leave "
                f"{by_count(wrong, 'it', 'them')} out of your count."
            ),
            paint((wrong, Highlight.WRONG)),
        )
    if unproven := flags - wrong:
        advice = by_count(unproven, "it as a covered cell", "them as covered cells")
        yield Line(
            lambda namer: (
                f"{namer.group(unproven, PURPLE)} {by_count(unproven, 'has a flag', 'have flags')}"
                f" that the numbers here do not prove, so treat {advice} like any other."
            ),
            paint((unproven, PURPLE)),
        )


def _every_layout_line(argument: Argument) -> Line:
    """Return the line that stands in for a proof with no short explanation."""
    cell, numbers = frozenset([argument.proof.cell]), frozenset(argument.because)
    count = " and the mine count" if argument.uses_count else ""
    outcome = "has a mine in" if argument.is_mine else "has no mine in"
    return Line(
        lambda namer: (
            f"every layout of mines that fits "
            f"{namer.marked(numbers, 'number')}{count} {outcome} {namer.marked(cell, 'cell')}."
        ),
        paint(
            (numbers, Highlight.LOOK),
            (cell, Highlight.MINE if argument.is_mine else Highlight.SAFE),
        ),
    )


def _pattern_line(pattern: Pattern, outcome: Marks) -> Line:
    """Return the line that names a pattern and states its rule."""
    numbers = frozenset(clue.at for clue in pattern.numbers)
    known = NO_CELLS.union(*(clue.settled for clue in pattern.numbers))
    colour = BLUE if pattern.name == "1-1" else ORANGE
    discounted = any(clue.need < clue.shown for clue in pattern.numbers)

    def say(namer: CellNamer) -> str:
        start = ("less their known mines, " if discounted else "") + namer.marked(numbers, "number")
        rule = PATTERN_RULES[pattern.name].format(namer.group(pattern.cells, colour))
        return f"{start} form the {pattern.name} pattern: {rule}."

    marks = paint((known, Highlight.MINE)) | outcome | paint((pattern.cells, colour))
    return Line(say, marks | highlight_numbers(*pattern.numbers))


def gist(argument: Argument, reasoner: Reasoner) -> Step:
    """Return the end of an argument as a single step, with the mines that it builds on marked."""
    proof, flags = argument.proof, reasoner.flags
    mine_numbers, chain = argument.mine_numbers, proof.chain
    if len(mine_numbers) + proof.effort > 2:
        mine_numbers, chain = (), chain[-1:]
    lines, numbers = (
        [forced_mines_line(number, flags) for number in mine_numbers],
        list(mine_numbers),
    )
    for step, used in chain:
        if isinstance(step, Deduction) and len(step.parts) < 2:
            lines += DeductionText(step, used, _mines_of(proof), flags).lines()
            numbers += step.clues
    lines = lines or [_every_layout_line(argument)]
    field = reasoner.field
    return _step(lines, field, CellNamer(field, numbers), LetterNamer(field, numbers))


def _mines_of(proof: Proof) -> Cells:
    """Return the mines that a proof takes as given or proves."""
    return proof.given.union(*(link.reason.mines for link in proof.chain))
