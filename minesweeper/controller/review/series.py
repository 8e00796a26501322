"""The review of a file that holds several games, one at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.review.activity import ReviewActivity
from minesweeper.controller.scene import Caption
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Field
from minesweeper.formats.replays.evfs import ReplaySet

CheckFit = Callable[[Field], None]


class SeriesActivity(ReviewActivity):
    def __init__(
        self,
        host: ActivityHost,
        run: ReplaySet,
        check_fit: CheckFit,
        first: int = 0,
        direction: int = 1,
    ) -> None:
        """Starts at the nearest game that can be shown. Raises ValueError if none can."""
        self._run, self._check_fit = run, check_fit
        self._index, record = _nearest(run, check_fit, first, direction)
        super().__init__(host, record)

    @property
    def name(self) -> str:
        return f"{super().name} ({self._index + 1} of {len(self._run)})"

    def caption(self) -> Caption:
        """Next Game takes the place of Close, as a Beginner window has no room for both."""
        caption = super().caption()
        return caption._replace(buttons=(*caption.buttons[:-1], Command.NEXT_GAME))

    def actions(self) -> Actions:
        return super().actions() | {
            Command.NEXT_GAME: Action(partial(self._go_on, 1)),
            Command.PREVIOUS_GAME: Action(partial(self._go_on, -1)),
        }

    def suggestions(self) -> list[Command]:
        first, *others = super().suggestions()
        return [first, Command.NEXT_GAME, *others]

    def _go_on(self, direction: int) -> None:
        first = self._index + direction
        self.host.swap(SeriesActivity(self.host, self._run, self._check_fit, first, direction))


def _nearest(run: ReplaySet, check_fit: CheckFit, first: int, direction: int) -> tuple[int, Record]:
    """After the last game comes the first again."""
    faults = []
    for step in range(len(run)):
        index = (first + step * direction) % len(run)
        try:
            record = run.game(index)
            check_fit(record.board.field)
        except ValueError as error:
            faults.append(str(error))
        else:
            if record.moves:
                return index, record
    raise ValueError(faults[0] if faults else "none of its games has a move")
