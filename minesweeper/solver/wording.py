"""An argument, told as short steps with a picture each, and as one text that needs none."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minesweeper.core.field import Cell, Field
from minesweeper.core.tiles import Highlight
from minesweeper.solver.argument import Argument, Reasoner
from minesweeper.solver.deduction import NO_CELLS, Cells, Deduction
from minesweeper.solver.patterns import Pattern, pattern_of
from minesweeper.solver.proofs import Supposition
from minesweeper.solver.sentences import (
    BLUE,
    ORANGE,
    PURPLE,
    Line,
    Supposing,
    Telling,
    lemma,
    lit,
    paint,
)
from minesweeper.solver.task import checkpoint
from minesweeper.solver.voices import Coordinates, Letters, Voice, by_count

_MORALS = {
    "1-1": "when two cells hold one 1's mine, the next 1's other cells are safe",
    "1-2": "the cell past the 2 is a mine, and any cell past the 1 is safe",
    "1-2-1": "the mines face the two 1s, and the cell facing the 2 is safe",
    "1-2-2-1": "the mines face the two 2s, and the cells facing the 1s are safe",
}


class Step(NamedTuple):
    text: str
    plain: str  # With letters for colours: a for blue, b for orange, c for purple.
    highlights: dict[Cell, Highlight]


def steps_of(lines: Iterable[Line], field: Field) -> tuple[Step, ...]:
    voices = Voice(field), Letters(field)
    steps = []
    for line in lines:
        checkpoint()
        text, plain = (spoken([line], voice) for voice in voices)
        marks = {field.cell_at(index): mark for index, mark in line.marks.items()}
        steps.append(Step(text, plain, marks))
    return tuple(steps)


def text_of(lines: Iterable[Line], field: Field) -> str:
    return spoken(lines, Coordinates(field))


def spoken(lines: Iterable[Line], voice: Voice) -> str:
    text = " ".join(line.say(voice) for line in lines)
    return re.sub(r"(^|[.?] )[a-z]", lambda start: start[0].upper(), text)


def explain(argument: Argument, reasoner: Reasoner) -> Iterator[Line]:
    proof, flags = argument.proof, reasoner.flags
    cell = frozenset([proof.cell])
    reasons = [link.reason for link in proof.chain]
    mines = proof.given.union(*(reason.mines for reason in reasons))
    safe = NO_CELLS if argument.is_mine else reasons[-1].safe if reasons else cell

    in_the_way = flags & NO_CELLS.union(*(_cells(step) for step in proof.deductions)) - mines - safe
    yield from _doubts(in_the_way, reasoner)
    yield from map(lemma, argument.lemmas)
    for reason, used in proof.chain:
        if isinstance(reason, Supposition):
            yield from _supposition(reason, mines, flags)
        else:
            yield from Telling(reason, used, mines, flags).lines()
    if not proof.chain and not proof.given:
        yield _exhaustion(argument)

    outcome = paint(
        (cell if argument.is_mine else NO_CELLS, Highlight.MINE), (safe, Highlight.SAFE)
    )
    for reason in reversed(reasons[-2:]):
        if isinstance(reason, Deduction) and (
            pattern := pattern_of(reason, reasoner.field, reasoner.numbers, reasoner.known_mines)
        ):
            line = _naming(pattern, reason)
            yield line._replace(marks=line.marks | outcome)
            break
    if wrong := safe & flags:
        advice = by_count(wrong, "is wrong: take it off", "are wrong: take them off")
        yield Line(
            lambda voice: f"that means {voice.marked(wrong, 'flag')} {advice}.",
            paint((wrong, Highlight.WRONG)),
        )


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


def _supposition(reason: Supposition, mines: Cells, flags: Cells) -> Iterator[Line]:
    cells = reason.safe | reason.mines
    if reason.safe:
        colour, guess, truth, mark = ORANGE, "a mine", "safe", Highlight.SAFE
    else:
        colour, guess, truth, mark = BLUE, "safe", "a mine", Highlight.MINE
    yield Line(
        lambda voice: f"if {voice.group(cells, colour)} were {guess}, what would follow?",
        paint((cells, colour)),
    )
    supposed = dict.fromkeys(cells, bool(reason.safe))
    for step, used in reason.chain:
        assert isinstance(step, Deduction)
        yield from Supposing(step, used, mines & reason.premises, flags, supposed).lines()
        supposed |= dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
    yield Line(
        lambda voice: f"that is impossible, so {voice.marked(cells, 'cell')} must be {truth}.",
        paint((cells, mark)),
    )


def _exhaustion(argument: Argument) -> Line:
    cell, numbers = frozenset([argument.proof.cell]), frozenset(argument.because)
    count = " and the mine count" * argument.uses_count
    outcome = "puts a mine in" if argument.is_mine else "keeps clear of"
    return Line(
        lambda voice: (
            f"there is no short reason here, but every layout of mines that fits "
            f"{voice.marked(numbers, 'number')}{count} {outcome} {voice.marked(cell, 'cell')}."
        ),
        paint(
            (numbers, Highlight.LOOK),
            (cell, Highlight.MINE if argument.is_mine else Highlight.SAFE),
        ),
    )


def _naming(pattern: Pattern, step: Deduction) -> Line:
    discounted = NO_CELLS.union(*(clue.settled for clue in pattern.numbers))
    if any(clue.need < clue.shown for clue in pattern.numbers):
        shown = "-".join(str(clue.shown) for clue in pattern.numbers)
        start = f"less its known mines, this {shown} is"
    else:
        start = "this is"
    return Line(
        lambda voice: f"{start} the {pattern.name} pattern: {_MORALS[pattern.name]}.",
        paint((discounted | step.mines, Highlight.MINE)) | lit(*pattern.numbers),
    )
