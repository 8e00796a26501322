"""What there was to see around a cell. Each part is worked out only when it is asked for."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from minesweeper.coach.techniques import Technique, is_near, safe_near, technique_behind
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.explain.wording import Step, closing_pattern, explain, steps_of
from minesweeper.solver.lazy import lazy
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.proof.argument import Argument, Reasoner
from minesweeper.solver.proof.deduction import COUNT, Deduction
from minesweeper.solver.work import WorkLimitReached


class Finding(NamedTuple):
    cell: Cell
    is_mine: bool
    is_near: bool
    pattern: str = ""  # The name of the last one that its proof uses.


class PositionAnalysis:
    """`safe` and `mined` are cells of the move itself, to be proven so if they can be."""

    def __init__(
        self,
        position: Position,
        near: Cell,
        safe: Sequence[Cell] = (),
        mined: Sequence[Cell] = (),
        is_tangled: bool = False,  # Known to be, which takes seconds to find out again.
    ) -> None:
        self._position, self._near, self._is_tangled = position, near, is_tangled
        self.is_of_move = bool(safe or mined)
        self._claims = (safe, False), (mined, True)

    @staticmethod
    def into_pause(
        position: Position, paused_at: Cell, next_cells: Sequence[Cell]
    ) -> PositionAnalysis:
        """The move that ended it, unless the player went elsewhere and left a safe cell behind."""
        odds = _odds(position) or {}
        stayed = any(is_near(cell, paused_at) for cell in next_cells)
        if not stayed and any(not risk and is_near(at, paused_at) for at, risk in odds.items()):
            return PositionAnalysis(position, paused_at)
        return PositionAnalysis(position, next_cells[0], safe=next_cells, mined=next_cells)

    @property
    def odds(self) -> dict[Cell, float] | None:
        """None if the position is too tangled to have any."""
        return None if self._is_tangled else _odds(self._position)

    @lazy
    def own(self) -> Finding | None:
        """What could be proven of the move's own cells."""
        odds = self.odds or {}
        for cells, is_mine in self._claims:
            if certain := [cell for cell in cells if odds.get(cell) == is_mine]:
                return self._easiest(certain, is_mine)
        return None

    @lazy
    def safe(self) -> Finding | None:
        """The easiest safe cell near by, or failing that, anywhere."""
        if (odds := self.odds) is None:
            return self._easiest(_covered(self._position), False)
        safe = safe_near(odds, self._near)
        return self._easiest(safe, False) if safe else None

    @lazy
    def guess(self) -> Cell | None:
        """The best guess, where nothing is safe."""
        if (odds := self.odds) is None or min(odds.values()) in (0, 1):
            return None
        return best_guess(self._position, odds)

    @property
    def finding(self) -> Finding | None:
        return self.own or self.safe

    @lazy
    def technique(self) -> Technique | None:
        if (odds := self.odds) is not None:
            with suppress(WorkLimitReached):
                found = self.finding
                return (
                    technique_behind(self._position, odds, found.cell) if found else Technique.GUESS
                )
        return None

    def proof(self, found: Finding) -> tuple[Step, ...]:
        field, reasoner = self._position.field, Reasoner(self._position, self.odds)
        with suppress(WorkLimitReached):
            if argument := reasoner.argue([field.index_of(found.cell)], found.is_mine, None):
                return steps_of(explain(argument, reasoner), field)
        return ()

    def _easiest(self, cells: list[Cell], is_mine: bool) -> Finding | None:
        field, odds = self._position.field, self.odds
        with suppress(WorkLimitReached):
            reasoner = Reasoner(self._position, odds)
            if argument := reasoner.argue(map(field.index_of, cells), is_mine, self._near):
                cell, name = field.cell_at(argument.proof.cell), _pattern_name(argument, reasoner)
                return Finding(cell, is_mine, is_near(cell, self._near), name)
        return None if odds is None else Finding(cells[0], is_mine, is_near(cells[0], self._near))


def _pattern_name(argument: Argument, reasoner: Reasoner) -> str:
    """Off a straight wall, two numbers still go by the mines that they need."""
    if pattern := closing_pattern(argument.proof, reasoner):
        return pattern.name
    for step, _ in reversed(argument.proof.chain):
        if isinstance(step, Deduction) and len(step.parts) == 1 and step.target.at != COUNT:
            name = "-".join(sorted(str(clue.need) for clue in step.clues))
            return name if name in (Technique.ONE_ONE.label, Technique.ONE_TWO.label) else ""
    return ""


@lru_cache(maxsize=4)  # Not kept with each moment: on a large board that would take gigabytes.
def _odds(position: Position) -> dict[Cell, float] | None:
    try:
        return probabilities(position)
    except WorkLimitReached:
        return None


def _covered(position: Position) -> list[Cell]:
    return [position.field.cell_at(at) for at, tile in enumerate(position.tiles) if tile >= COVERED]
