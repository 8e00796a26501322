"""Judge and score the moves on one position of a Sprint."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from minesweeper.coach.sprint.positions import SprintPosition
from minesweeper.coach.techniques import safe_near
from minesweeper.core.metrics.basic import bbbv_units
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.language import _, format_share, join_sentences, ngettext
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.judgement import MoveKind, judge
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.work import WorkLimitReached


class Fault(NamedTuple):
    """This is a click on a certain mine, or a guess, with what shows that it was wrong."""

    highlights: dict[Cell, Highlight]
    risk: float | None = None  # None if the solver gave up.
    proof: Argument | None = None  # It proves the mine, or else a safe cell nearby.
    unproven_flags: int = 0  # How many of them a chord relied on.

    @property
    def is_mine(self) -> bool:
        return self.risk == 1

    @property
    def reason(self) -> str:
        """The explanation, in the language that the player has now."""
        sentences = []
        if self.risk is not None and not self.is_mine:
            risk = format_share(self.risk)
            sentences.append(_("The crossed cell’s risk is {risk}.").format(risk=risk))
        if self.proof is not None:
            sentences.append(_proof_sentence(self.proof))
        if self.unproven_flags:
            sentences.append(
                ngettext(
                    "Your chord relied on a flag that nothing proves.",
                    "Your chord relied on flags that nothing proves.",
                    self.unproven_flags,
                )
            )
        return join_sentences(*sentences)


class Clearing:
    """One position while it is being cleared. A move that is not provably safe is not made."""

    def __init__(self, position: SprintPosition) -> None:
        self.position = position
        self.state = position.start()
        self._units = [unit for unit in bbbv_units(position.board) if not self._is_open(unit[0])]

    @property
    def score(self) -> int:
        """The 3BV that has been cleared here."""
        return sum(all(map(self._is_open, unit)) for unit in self._units)

    @property
    def is_cleared(self) -> bool:
        return all(self._is_open(self.state.field.index_of(at)) for at in self.position.provable)

    def mark(self, cell: Cell) -> bool:
        """Place or remove a flag, and return whether anything changed."""
        return bool(self.state.apply(Move(0, self.state.next_mark(cell, False), cell)))

    def would_open(self, verb: Verb, cell: Cell) -> bool:
        return bool(self.state.targets(verb, cell))

    def open(self, verb: Verb, cell: Cell) -> Fault | None:
        """Open a cell or chord if that is provably safe. Otherwise return the fault."""
        state = self.state
        cells = [state.field.cell_at(index) for index in state.targets(verb, cell)]
        kind = judge(state.position, cells).kind
        # If the solver gives up, the player gets the benefit of the doubt.
        is_excused = kind is MoveKind.TANGLED and state.board.mines.isdisjoint(cells)
        if kind is MoveKind.SAFE or is_excused:
            state.apply(Move(0, verb, cell))
            return None
        trusted = state.field.block(cell) if verb is Verb.CHORD else []
        with suppress(WorkLimitReached):
            return _fault(state.position, cells, trusted)
        return Fault({cells[0]: Highlight.WRONG})

    def _is_open(self, index: int) -> bool:
        return self.state.tiles[index] < COVERED


def _fault(position: Position, cells: list[Cell], trusted: list[Cell]) -> Fault:
    """Find why opening `cells` was wrong. A chord trusted the flags among `trusted`."""
    odds, field = probabilities(position), position.field
    reasoner, cell = Reasoner(position, odds), max(cells, key=odds.__getitem__)
    is_mine = odds[cell] == 1
    wanted = [cell] if is_mine else safe_near(odds, cell)
    argument = reasoner.argue(map(field.index_of, wanted), is_mine, cell)
    marks = {cell: Highlight.WRONG}
    if argument is not None:
        marks |= dict.fromkeys(map(field.cell_at, argument.because), Highlight.LOOK)
        if not is_mine:
            marks[field.cell_at(argument.proof.cell)] = Highlight.SAFE
    flags = [at for at in trusted if position.tiles[field.index_of(at)] == FLAG and odds[at] < 1]
    return Fault(dict.fromkeys(flags, Highlight.MOVE) | marks, odds[cell], argument, len(flags))


def _proof_sentence(proof: Argument) -> str:
    is_mine, numbers = proof.is_mine, len(proof.because)
    if proof.uses_count:
        if is_mine:
            return _("Counting the mines shows that the crossed cell is a mine.")
        return _("Counting the mines shows that the ticked cell is safe.")
    if is_mine:
        return ngettext(
            "The framed number shows that the crossed cell is a mine.",
            "The framed numbers show that the crossed cell is a mine.",
            numbers,
        )
    return ngettext(
        "The framed number shows that the ticked cell is safe.",
        "The framed numbers show that the ticked cell is safe.",
        numbers,
    )
