"""Work out what a player could have seen in a position: safe cells, mines and the best guess."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from minesweeper.coach.techniques import Technique, is_near, safe_near, technique_behind
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.explain.lines import Line
from minesweeper.solver.explain.wording import closing_pattern, explain
from minesweeper.solver.lazy import lazy
from minesweeper.solver.moves.easy import easy_chain
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.proof.deduction import COUNT, Deduction
from minesweeper.solver.work import WorkLimitReached


class ProvenCell(NamedTuple):
    """A cell that the numbers prove to be safe, or a mine."""

    cell: Cell
    is_mine: bool
    is_near: bool  # Whether it is close to where the player was looking.
    pattern: str = ""  # The name of the last pattern in its proof, if there is one.
    numbers: tuple[int, ...] = ()  # The indexes of the numbers to read, given the known mines.


class PositionAnalysis:
    """This works out what could be known in a position, around the cell `near`.

    Each part is worked out when it is first asked for.

    `safe` and `mined` are cells of the player's move, which are proven safe or mined if possible.
    `is_tangled` says that the solver has already given up here, which would take seconds to find
    out again.
    """

    def __init__(
        self,
        position: Position,
        near: Cell,
        safe: Sequence[Cell] = (),
        mined: Sequence[Cell] = (),
        is_tangled: bool = False,
    ) -> None:
        self._position, self._near, self._is_tangled = position, near, is_tangled
        self.is_about_move = bool(safe or mined)
        self._claims = (safe, False), (mined, True)

    @staticmethod
    def for_pause(
        position: Position, paused_at: Cell, next_cells: Sequence[Cell]
    ) -> PositionAnalysis:
        """Analyse the move that ended a pause.

        If the player went elsewhere and left a safe cell behind, analyse the place where they
        paused instead.
        """
        odds = _odds(position) or {}
        stayed = any(is_near(cell, paused_at) for cell in next_cells)
        if not stayed and any(not risk and is_near(at, paused_at) for at, risk in odds.items()):
            return PositionAnalysis(position, paused_at)
        return PositionAnalysis(position, next_cells[0], safe=next_cells, mined=next_cells)

    @property
    def odds(self) -> dict[Cell, float] | None:
        """Each covered cell's risk, or None if the position is too much work for the solver."""
        return None if self._is_tangled else _odds(self._position)

    @lazy
    def move_cell(self) -> ProvenCell | None:
        """The easiest of the move's own cells that could be proven, if any could."""
        odds = self.odds or {}
        for cells, is_mine in self._claims:
            if certain := [cell for cell in cells if odds.get(cell) == is_mine]:
                return self._easiest(certain, is_mine)
        return None

    @lazy
    def safe(self) -> ProvenCell | None:
        """The easiest safe cell nearby, or anywhere if none is near."""
        if (odds := self.odds) is None:
            return self._easiest(_covered(self._position), False)
        safe = safe_near(odds, self._near)
        return self._easiest(safe, False) if safe else None

    @lazy
    def guess(self) -> Cell | None:
        """The best guess. It is None if a cell is safe, or if there is nothing to guess."""
        if (odds := self.odds) is None or min(odds.values()) in (0, 1):
            return None
        return best_guess(self._position, odds)

    @property
    def main_cell(self) -> ProvenCell | None:
        """The cell to explain: one of the move's own if possible, or else a safe one."""
        return self.move_cell or self.safe

    @lazy
    def technique(self) -> Technique | None:
        """The technique that proves `main_cell`, or None if the solver gives up."""
        if (odds := self.odds) is not None:
            with suppress(WorkLimitReached):
                found = self.main_cell
                return (
                    technique_behind(self._position, odds, found.cell) if found else Technique.GUESS
                )
        return None

    def proof(self, found: ProvenCell) -> list[Line]:
        """Return the lines that prove a cell, or none if the solver gives up."""
        field, reasoner = self._position.field, Reasoner(self._position, self.odds)
        with suppress(WorkLimitReached):
            if argument := reasoner.argue([field.index_of(found.cell)], found.is_mine, None):
                return list(explain(argument, reasoner))
        return []

    def _easiest(self, cells: list[Cell], is_mine: bool) -> ProvenCell | None:
        """Return the one of `cells` that has the easiest proof."""
        field, odds = self._position.field, self.odds
        with suppress(WorkLimitReached):
            reasoner = Reasoner(self._position, odds)
            if argument := reasoner.argue(map(field.index_of, cells), is_mine, self._near):
                cell, name = field.cell_at(argument.proof.cell), _pattern_name(argument, reasoner)
                numbers = self._numbers_to_read(argument, reasoner)
                return ProvenCell(cell, is_mine, is_near(cell, self._near), name, numbers)
        return (
            None if odds is None else ProvenCell(cells[0], is_mine, is_near(cells[0], self._near))
        )

    def _numbers_to_read(self, argument: Argument, reasoner: Reasoner) -> tuple[int, ...]:
        """Return the numbers of a proof, without those that only show its known mines."""
        field, tiles, index = self._position.field, self._position.tiles, argument.proof.cell
        flags = (reasoner.known_mines & reasoner.flags) - {index}
        numbers = easy_chain(field, tiles, index, argument.is_mine, flags)
        steps = [step for step, _ in argument.proof.chain if isinstance(step, Deduction)]
        if not numbers and len(steps) == len(argument.proof.chain):
            numbers = frozenset(clue.at for step in steps for clue in step.clues) - {COUNT}
        return tuple(sorted(numbers or argument.because))


def _pattern_name(argument: Argument, reasoner: Reasoner) -> str:
    """Return the name of the last pattern in a proof, or an empty string.

    Two numbers that are not along a straight wall are still named by the mines they need, as 1-1 or
    1-2.
    """
    if pattern := closing_pattern(argument.proof, reasoner):
        return pattern.name
    for step, _ in reversed(argument.proof.chain):
        if isinstance(step, Deduction) and len(step.parts) == 1 and step.target.at != COUNT:
            name = "-".join(sorted(str(clue.need) for clue in step.clues))
            return name if name in (Technique.ONE_ONE.value, Technique.ONE_TWO.value) else ""
    return ""


# Keeping the odds with every moment would take gigabytes on a large board.
@lru_cache(maxsize=4)
def _odds(position: Position) -> dict[Cell, float] | None:
    try:
        return probabilities(position)
    except WorkLimitReached:
        return None


def _covered(position: Position) -> list[Cell]:
    return [position.field.cell_at(at) for at, tile in enumerate(position.tiles) if tile >= COVERED]
