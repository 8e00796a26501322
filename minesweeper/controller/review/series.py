"""Review a file that holds several games, one game at a time."""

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
from minesweeper.language import Message, _

CheckFit = Callable[[Field], None]


class SeriesActivity(ReviewActivity):
    """A review with commands to go to the file's next and previous game."""

    def __init__(
        self,
        host: ActivityHost,
        games: ReplaySet,
        check_fit: CheckFit,
        first: int = 0,
        direction: int = 1,
    ) -> None:
        """Start at game `first`, or the next one in `direction` that can be shown.

        `check_fit` raises ValueError for a board that is too large. If no game can be shown, raise
        ValueError.
        """
        self._games, self._check_fit = games, check_fit
        self._index, record = _nearest(games, check_fit, first, direction)
        super().__init__(host, record)

    @property
    def name(self) -> str:
        # Translators: {review} is a title such as "Review", and the numbers count a file's games.
        return _("{review} ({number} of {total})").format(
            review=super().name, number=self._index + 1, total=len(self._games)
        )

    def caption(self) -> Caption:
        """Return the caption with Next Game in place of Close, as both do not fit on Beginner."""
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
        self.host.swap(SeriesActivity(self.host, self._games, self._check_fit, first, direction))


def _nearest(
    games: ReplaySet, check_fit: CheckFit, first: int, direction: int
) -> tuple[int, Record]:
    """Return the first game from `first` on that can be shown, and its index. The search wraps."""
    faults = []
    for step in range(len(games)):
        index = (first + step * direction) % len(games)
        try:
            record = games.game(index)
            check_fit(record.board.field)
        except ValueError as error:
            faults.append(error)
        else:
            if record.moves:
                return index, record
    raise faults[0] if faults else ValueError(Message("none of its games has a move"))
