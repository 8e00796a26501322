"""Review several games one at a time: those of a file, or those of a list in Statistics."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.activity import ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.preparing import prepare
from minesweeper.controller.review.activity import ReviewActivity
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import sentence
from minesweeper.language import Message, _

if TYPE_CHECKING:
    from minesweeper.formats.replays.evfs import ReplaySet


class GameToReview(NamedTuple):
    """This is one game of a series, and the place where its review opens."""

    load: Callable[[], Record | None]  # It returns None, or raises ValueError, if the game is gone.
    move: int | None = None  # Stop before this move of the record, with its moment if it has one.
    part: TimePart | None = None  # Choose this part of the time account.
    at_loss: bool = False  # Stop before the move that lost the game.


def games_of(replays: ReplaySet) -> list[GameToReview]:
    """Return the games of a file that holds several."""
    return [GameToReview(partial(replays.game, index)) for index in range(len(replays))]


class SeriesActivity(ReviewActivity):
    """This is a review with commands to go to the next and the previous game of a series."""

    def __init__(
        self,
        host: ActivityHost,
        games: Sequence[GameToReview],
        first: int = 0,
        on_close: Callable[[int], object] | None = None,
        direction: int = 1,
    ) -> None:
        """Start at game `first`, or at the next one in `direction` that can be shown.

        Raise ValueError if none can. When the player closes the review, `on_close` gets the index
        of the game that was shown last.
        """
        self._games, self._on_close = games, on_close
        self._index, record = _nearest(host, games, first, direction)
        game = games[self._index]
        super().__init__(host, record, game.at_loss)
        if game.part is not None:
            self.navigator.choose_part(game.part)
        if game.move is not None:
            self.navigator.show_move(game.move)

    @property
    def name(self) -> str:
        if len(self._games) == 1:
            return super().name
        # Translators: {review} is a title such as "Review", and the numbers count the games.
        return _("{review} ({number} of {total})").format(
            review=super().name, number=self._index + 1, total=len(self._games)
        )

    def _ways_out(self) -> tuple[Command, ...]:
        others = (Command.PREVIOUS_GAME, Command.NEXT_GAME) if len(self._games) > 1 else ()
        return *others, *super()._ways_out()

    def actions(self) -> Actions:
        actions = super().actions() | {Command.BACK: Action(self._close)}
        if len(self._games) > 1:
            actions[Command.NEXT_GAME] = Action(partial(self._go_on, 1))
            actions[Command.PREVIOUS_GAME] = Action(partial(self._go_on, -1))
        return actions

    def suggestions(self) -> list[Command]:
        first, *others = super().suggestions()
        return [first, Command.NEXT_GAME, *others]

    def _go_on(self, direction: int) -> None:
        first = self._index + direction
        start = partial(SeriesActivity, self.host, self._games, first, self._on_close, direction)
        try:
            prepare(self.host, start, self.host.swap)
        except ValueError as error:  # Even this game has been removed since it was opened.
            self.advisor.say(sentence(error))

    def _close(self) -> None:
        self.host.go_back()
        if self._on_close is not None:
            self._on_close(self._index)


def _nearest(
    host: ActivityHost, games: Sequence[GameToReview], first: int, direction: int
) -> tuple[int, Record]:
    """Return the first game from `first` on that can be shown, and its index. The search wraps."""
    faults = []
    for step in range(len(games)):
        index = (first + step * direction) % len(games)
        try:
            record = games[index].load()
            if record is not None and record.moves:
                host.check_fit(record.board.field)
                return index, record
        except ValueError as error:
            faults.append(error)
    raise faults[0] if faults else ValueError(Message("none of its games has a move"))
