"""An argument, told as short steps with a picture each, and as one text that needs none."""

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
    lemma,
    lit,
    paint,
)
from minesweeper.solver.explain.supposing import supposition
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.proof.deduction import NO_CELLS, Cells, Deduction
from minesweeper.solver.proof.patterns import Pattern, pattern_of
from minesweeper.solver.proof.search import Proof, Supposition
from minesweeper.solver.task import checkpoint

_MORALS = {
    "1-1": "they share one mine in {}, so their other cells are safe",
    "1-2": "{} must be a mine, and any that only the 1 touches is safe",
    "1-2-1": "the mines are always {}, facing the 1s",
    "1-2-2-1": "the mines are always {}, facing the 2s",
}


class Step(NamedTuple):
    words: RichText
    plain: str  # With letters for colours: a for blue, b for orange, c for purple.
    highlights: dict[Cell, Highlight]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.words)


def _step(lines: list[Line], field: Field, in_colour: CellNamer, in_letters: CellNamer) -> Step:
    checkpoint()
    spans = []
    for text, colour, _, _ in Formatter().parse(spoken(lines, in_colour)):
        spans.append(Span(text))
        if colour:
            spans.append(Span(Highlight[colour].value, Highlight[colour]))
    marks = {field.cell_at(at): mark for line in lines for at, mark in line.marks.items()}
    return Step(tuple(spans), spoken(lines, in_letters), marks)


def steps_of(lines: Iterable[Line], field: Field) -> tuple[Step, ...]:
    voices = CellNamer(field), LetterNamer(field)
    return tuple(_step([line], field, *voices) for line in lines)


def text_of(lines: Iterable[Line], field: Field) -> str:
    return spoken(lines, CoordinateNamer(field))


def spoken(lines: Iterable[Line], voice: CellNamer) -> str:
    text = " ".join(line.say(voice) for line in lines)
    text = re.sub(r",([,.])", r"\1", text)  # An aside may end where a clause does.
    return re.sub(r"(^|[.?] )[a-z]", lambda start: start[0].upper(), text)


def explain(argument: Argument, reasoner: Reasoner) -> Iterator[Line]:
    proof, flags = argument.proof, reasoner.flags
    cell = frozenset([proof.cell])
    reasons = [link.reason for link in proof.chain]
    mines = _mines_of(proof)
    safe = NO_CELLS if argument.is_mine else reasons[-1].safe if reasons else cell

    in_the_way = flags & NO_CELLS.union(*(_cells(step) for step in proof.deductions)) - mines - safe
    yield from _doubts(in_the_way, reasoner)
    if counted := proof.given - reasoner.known_mines:
        yield Line(
            lambda voice: (
                f"{voice.marked(counted, 'flag')} must be right, as no other layout "
                "fits both the numbers and the mine count."
            ),
            paint((counted, Highlight.MINE)),
        )
    yield from (lemma(number, flags) for number in argument.lemmas)
    for reason, used in proof.chain:
        if isinstance(reason, Supposition):
            yield from supposition(reason, mines, flags)
        else:
            yield from DeductionText(reason, used, mines, flags).lines()
    if not proof.chain and not proof.given:
        yield _exhaustion(argument)

    outcome = paint(
        (cell if argument.is_mine else NO_CELLS, Highlight.MINE), (safe, Highlight.SAFE)
    )
    if pattern := closing_pattern(proof, reasoner):
        yield _naming(pattern, outcome)
    if wrong := safe & flags:
        advice = by_count(wrong, "is wrong: take it off", "are wrong: take them off")
        yield Line(
            lambda voice: f"that means {voice.marked(wrong, 'flag')} {advice}.",
            outcome | paint((wrong, Highlight.WRONG)),
        )


def closing_pattern(proof: Proof, reasoner: Reasoner) -> Pattern | None:
    """The pattern that a proof ends with, or that finds the mine for its last single number."""
    for reason, _ in reversed(proof.chain[-2:]):
        if isinstance(reason, Supposition):
            break
        if reason.parts:
            return pattern_of(reason, reasoner.field, reasoner.numbers, reasoner.known_mines)
    return None


def _cells(step: Deduction) -> Cells:
    return NO_CELLS.union(*(clue.cells for clue in step.clues))


def _doubts(flags: Cells, reasoner: Reasoner) -> Iterator[Line]:
    """Flags that the argument treats as plain covered cells."""
    wrong = frozenset(flag for flag in flags if reasoner.odds(flag) == 0)
    if wrong:
        verdict = by_count(wrong, "is wrong: that cell is", "are wrong: those cells are")
        yield Line(
            lambda voice: (
                f"{voice.marked(wrong, 'flag')} {verdict} provably safe. Leave "
                f"{by_count(wrong, 'it', 'them')} out of your count."
            ),
            paint((wrong, Highlight.WRONG)),
        )
    if unproven := flags - wrong:
        advice = by_count(unproven, "it as a covered cell", "them as covered cells")
        yield Line(
            lambda voice: (
                f"{voice.group(unproven, PURPLE)} {by_count(unproven, 'has a flag', 'have flags')}"
                f" that the numbers here do not prove, so treat {advice} like any other."
            ),
            paint((unproven, PURPLE)),
        )


def _exhaustion(argument: Argument) -> Line:
    cell, numbers = frozenset([argument.proof.cell]), frozenset(argument.because)
    count = " and the mine count" * argument.uses_count
    outcome = "has a mine in" if argument.is_mine else "has no mine in"
    return Line(
        lambda voice: (
            f"every layout of mines that fits "
            f"{voice.marked(numbers, 'number')}{count} {outcome} {voice.marked(cell, 'cell')}."
        ),
        paint(
            (numbers, Highlight.LOOK),
            (cell, Highlight.MINE if argument.is_mine else Highlight.SAFE),
        ),
    )


def _naming(pattern: Pattern, outcome: Marks) -> Line:
    numbers = frozenset(clue.at for clue in pattern.numbers)
    known = NO_CELLS.union(*(clue.settled for clue in pattern.numbers))
    colour = BLUE if pattern.name == "1-1" else ORANGE
    discounted = any(clue.need < clue.shown for clue in pattern.numbers)

    def say(voice: CellNamer) -> str:
        start = "less their known mines, " * discounted + voice.marked(numbers, "number")
        moral = _MORALS[pattern.name].format(voice.group(pattern.cells, colour))
        return f"{start} form the {pattern.name} pattern: {moral}."

    marks = paint((known, Highlight.MINE)) | outcome | paint((pattern.cells, colour))
    return Line(say, marks | lit(*pattern.numbers))


def gist(argument: Argument, reasoner: Reasoner) -> Step:
    """The end of an argument in a single picture, with the mines that it builds on marked."""
    proof, flags = argument.proof, reasoner.flags
    lemmas, chain = argument.lemmas, proof.chain
    if len(lemmas) + proof.effort > 2:
        lemmas, chain = (), chain[-1:]
    lines, numbers = [lemma(number, flags) for number in lemmas], list(lemmas)
    for step, used in chain:
        if isinstance(step, Deduction) and len(step.parts) < 2:
            lines += DeductionText(step, used, _mines_of(proof), flags).lines()
            numbers += step.clues
    lines = lines or [_exhaustion(argument)]
    field = reasoner.field
    return _step(lines, field, CellNamer(field, numbers), LetterNamer(field, numbers))


def _mines_of(proof: Proof) -> Cells:
    return proof.given.union(*(link.reason.mines for link in proof.chain))
