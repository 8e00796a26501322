"""This module turns an argument into words.

`explain` gives the argument's lines. `steps_of` makes them into steps that each have a picture, and
`text_of` into one text that needs no picture.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.places import place_name
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import RichText, Span
from minesweeper.language import N_, _, join_sentences, ngettext, npgettext
from minesweeper.solver.explain.cell_names import CellNamer, LetterNamer, PlaceNamer
from minesweeper.solver.explain.lines import (
    BLUE,
    PURPLE,
    Line,
    Marks,
    highlight_numbers,
    paint,
)
from minesweeper.solver.explain.names import Name, say, spelled
from minesweeper.solver.explain.one_clue import forced_mines_line
from minesweeper.solver.explain.sentences import DeductionText
from minesweeper.solver.explain.supposing import supposition_lines
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.proof.deduction import NO_CELLS, Cells, Deduction
from minesweeper.solver.proof.patterns import Pattern, pattern_of
from minesweeper.solver.proof.search import Proof, Supposition

_COLOUR_WORD = re.compile(r"<(blue|orange|purple)>(.*?)</\1>")

# This is what each pattern teaches: as the numbers stand, and once their known mines are taken off.
PATTERN_RULES = {
    "1-1": (
        N_(
            "{numbers} form the 1-1 pattern: they share one mine in {cells}, "
            "so their other cells are safe."
        ),
        N_(
            "Less their known mines, {numbers} form the 1-1 pattern: they share one mine in "
            "{cells}, so their other cells are safe."
        ),
    ),
    "1-2": (
        N_(
            "{numbers} form the 1-2 pattern: {cells} that only the 2 touches is a mine, and "
            "any that only the 1 touches is safe."
        ),
        N_(
            "Less their known mines, {numbers} form the 1-2 pattern: {cells} that only the 2 "
            "touches is a mine, and any that only the 1 touches is safe."
        ),
    ),
    "1-2-1": (
        N_("{numbers} form the 1-2-1 pattern: the mines are always {cells} facing the 1s."),
        N_(
            "Less their known mines, {numbers} form the 1-2-1 pattern: the mines are always "
            "{cells} facing the 1s."
        ),
    ),
    "1-2-2-1": (
        N_("{numbers} form the 1-2-2-1 pattern: the mines are always {cells} facing the 2s."),
        N_(
            "Less their known mines, {numbers} form the 1-2-2-1 pattern: the mines are always "
            "{cells} facing the 2s."
        ),
    ),
}


class ProofStep(NamedTuple):
    """A step is what the player sees at one time: a few words, and highlights on the board."""

    words: RichText
    plain: str  # The same words with letters for colours: a for blue, b for orange, c for purple.
    highlights: dict[Cell, Highlight]
    by_place: str = ""  # The same words with cells named as on a chess board, for no picture.

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.words)


def _step(
    lines: list[Line], field: Field, in_colour: CellNamer, in_letters: CellNamer
) -> ProofStep:
    """Combine lines into one step."""
    checkpoint()
    marks = {field.cell_at(at): mark for line in lines for at, mark in line.marks.items()}
    by_place = render(lines, PlaceNamer(field, place_name))
    return ProofStep(
        _with_colours(render(lines, in_colour)), render(lines, in_letters), marks, by_place
    )


def _with_colours(text: str) -> RichText:
    """Turn each colour word in tags into a span of that colour."""
    spans, end = [], 0
    for word in _COLOUR_WORD.finditer(text):
        spans += [Span(text[end : word.start()]), Span(word[2], Highlight(word[1]))]
        end = word.end()
    return (*spans, Span(text[end:]))


def steps_of(lines: Iterable[Line], field: Field) -> tuple[ProofStep, ...]:
    """Return one step for each line."""
    namers = CellNamer(field), LetterNamer(field)
    return tuple(_step([line], field, *namers) for line in lines)


def text_of(lines: Iterable[Line], field: Field) -> str:
    """Return the lines as one text that refers to cells by their coordinates."""
    return render(lines, PlaceNamer(field))


def render(lines: Iterable[Line], namer: CellNamer) -> str:
    """Return the text of the lines, one after another."""
    return join_sentences(*(line.say(namer) for line in lines))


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
        yield _flags_line(
            lambda: ngettext(
                "{flags} must be right, as no other layout fits both the numbers and the "
                "mine count.",
                "{flags} must be right, as no other layout fits both the numbers and the "
                "mine count.",
                len(counted),
            ),
            counted,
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
        yield _flags_line(
            lambda: ngettext(
                "That means {flags} is wrong: take it off.",
                "That means {flags} are wrong: take them off.",
                len(wrong),
            ),
            wrong,
            outcome | paint((wrong, Highlight.WRONG)),
        )


def _flags_line(template: Callable[[], str], flags: Cells, marks: Marks) -> Line:
    """Return a line about some flags. Its template is translated each time the line is said."""
    return Line(lambda namer: say(template(), flags=namer.flags(flags, marks[min(flags)])), marks)


def closing_pattern(proof: Proof, reasoner: Reasoner) -> Pattern | None:
    """Return the named pattern that a proof ends with, or None.

    A pattern also counts if only one step, from a single number, comes after it.
    """
    for reason, _used in reversed(proof.chain[-2:]):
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
        yield _flags_line(
            lambda: ngettext(
                "{flags} is wrong: that cell is provably safe. Leave it out of your count.",
                "{flags} are wrong: those cells are provably safe. Leave them out of your count.",
                len(wrong),
            ),
            wrong,
            paint((wrong, Highlight.WRONG)),
        )
    unproven = flags - wrong

    def text(namer: CellNamer) -> str:
        template = ngettext(
            "{cells} has a flag that the numbers here do not prove, so treat it as a covered "
            "cell like any other.",
            "{cells} have flags that the numbers here do not prove, so treat them as covered "
            "cells like any other.",
            len(unproven),
        )
        return say(template, cells=namer.group(unproven, PURPLE))

    if unproven:
        yield Line(text, paint((unproven, PURPLE)))


def _every_layout_line(argument: Argument) -> Line:
    """Return the line that stands in for a proof with no short explanation."""
    cell, numbers = frozenset([argument.proof.cell]), frozenset(argument.because)
    mark = Highlight.MINE if argument.is_mine else Highlight.SAFE

    def text(namer: CellNamer) -> str:
        if argument.is_mine and argument.uses_count:
            template = _(
                "Every layout that fits {numbers} and the mine count has a mine in {cell}."
            )
        elif argument.is_mine:
            template = _("Every layout of mines that fits {numbers} has a mine in {cell}.")
        elif argument.uses_count:
            template = _("No layout that fits {numbers} and the mine count has a mine in {cell}.")
        else:
            template = _("No layout of mines that fits {numbers} has a mine in {cell}.")
        name = namer.cell(argument.proof.cell, mark)
        return say(template, numbers=namer.numbers(numbers), cell=name)

    return Line(text, paint((numbers, Highlight.LOOK), (cell, mark)))


def _pattern_line(pattern: Pattern, outcome: Marks) -> Line:
    """Return the line that names a pattern and states its rule."""
    numbers = frozenset(clue.at for clue in pattern.numbers)
    known = NO_CELLS.union(*(clue.settled for clue in pattern.numbers))
    # A 1-1 only shares a mine among its cells. The other patterns prove theirs to be mines.
    mark = BLUE if pattern.name == "1-1" else Highlight.MINE
    discounted = any(clue.need < clue.shown for clue in pattern.numbers)

    def text(namer: CellNamer) -> str:
        as_they_stand, less_known_mines = PATTERN_RULES[pattern.name]
        template = _(less_known_mines) if discounted else _(as_they_stand)
        if mark is BLUE:
            cells = namer.group(pattern.cells, BLUE)
        else:
            count = len(pattern.cells)
            name = npgettext("name", "the cell", "the {count} cells", count)
            cells = namer.located(Name(name, count=spelled(count)), pattern.cells)
        return say(template, numbers=namer.numbers(numbers), cells=cells)

    marks = paint((known, Highlight.MINE)) | outcome | paint((pattern.cells, mark))
    return Line(text, marks | highlight_numbers(*pattern.numbers))


def summary_step(argument: Argument, reasoner: Reasoner) -> ProofStep:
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
