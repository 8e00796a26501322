"""This module finds the recorded button events that make the clicks of an exported game.

The events are tried one stroke at a time. A stroke lasts from a press until every button is up
again. It is used if another program would make exactly the next clicks out of it. So a stroke is
left out if its move was undone, placed a question mark, or depended on a preference of this game.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from minesweeper.core.record.buttons import ButtonEvent, EventKind
from minesweeper.core.record.record import MARKS, POINTS_PER_CELL, Move, Record, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.formats.replays.mouse_buttons import MouseButtons

# In live play the clock is read once for a button, and again for its move. This is the most by
# which the two may differ.
_MAX_DELAY_MS = 100


def match_buttons(
    record: Record, clicks: Sequence[Move], kinds: Collection[EventKind]
) -> list[ButtonEvent | Move]:
    """Return the record's button events that make `clicks`, and among them the other clicks.

    In `clicks`, FLAG stands for any right click. Only events of the given kinds are returned.
    """
    matcher = _Matcher(record, clicks, kinds)
    at = 0
    while at < len(record.buttons):
        matcher.keep_clicks_before(record.buttons[at].ms)
        at = matcher.try_stroke(at)
    return matcher.inputs + list(clicks[matcher.clicks_done :])


class _Matcher:
    """A matcher plays the game as a reader of the exported file will."""

    def __init__(
        self, record: Record, clicks: Sequence[Move], kinds: Collection[EventKind]
    ) -> None:
        self.inputs: list[ButtonEvent | Move] = []
        self.clicks_done = 0
        self._events, self._clicks, self._kinds = record.buttons, clicks, kinds
        self._state = GameState(record.board)

    def keep_clicks_before(self, ms: int) -> None:
        """Make the clicks before this time, which no stroke has made, and add them as they are."""
        while self.clicks_done < len(self._clicks) and self._clicks[self.clicks_done].ms < ms:
            click = self._clicks[self.clicks_done]
            self.inputs.append(click)
            self.clicks_done += 1
            if click.verb is Verb.FLAG and click.cell is not None:
                click = click._replace(verb=self._state.next_mark(click.cell, question_marks=False))
            self._state.apply(click)

    def try_stroke(self, start: int) -> int:
        """Add the stroke that starts at this event, if it fits. Return where the next starts."""
        state, buttons = self._state, MouseButtons(self._state)
        steps_before = state.effective_count
        # Other programs ignore a press off the board before the game has begun.
        fits = state.status != "ready" or self._cell_of(self._events[start]) is not None
        stroke, timed, end = self._play_stroke(start, buttons)
        clicks = self._clicks[self.clicks_done : self.clicks_done + len(buttons.moves)]
        # An event that can start or stop a reader's clock gets the exact time of its click.
        opens = [click for click in clicks if click.verb is not Verb.FLAG]
        for at, click in zip(reversed(timed), reversed(opens), strict=False):
            stroke[at] = stroke[at]._replace(ms=click.ms)
        if fits and self._makes_next_clicks(stroke, buttons):
            self.inputs += stroke
            self.clicks_done += len(clicks)
        else:
            while state.effective_count > steps_before:
                state.apply(Move(0, Verb.UNDO))
        return end

    def _play_stroke(
        self, start: int, buttons: MouseButtons
    ) -> tuple[list[ButtonEvent], list[int], int]:
        """Play the stroke that starts at this event.

        Return its events as the file would have them, the places among those of the events that
        opened or chorded while the clock ran, and where the next stroke starts.
        """
        stroke: list[ButtonEvent] = []
        timed: list[int] = []
        end = start
        while end < len(self._events) and (end == start or not buttons.are_all_up):
            event = self._events[end]
            end += 1
            is_known = event.kind in self._kinds
            for kind in [event.kind] if is_known else buttons.as_presses_and_releases(event.kind):
                move = buttons.apply(event.ms, kind, self._cell_of(event))
                if move and move.verb not in MARKS and self._state.status != "ready":
                    timed.append(len(stroke))
                stroke.append(event._replace(kind=kind))
        return stroke, timed, end

    def _makes_next_clicks(self, stroke: list[ButtonEvent], buttons: MouseButtons) -> bool:
        """Return whether a stroke has made the next clicks, and is over before the one after."""
        after = self.clicks_done + len(buttons.moves)
        if after > len(self._clicks) or any(event.kind not in self._kinds for event in stroke):
            return False
        if not stroke or (
            after < len(self._clicks)
            and (not buttons.are_all_up or stroke[-1].ms > self._clicks[after].ms)
        ):
            return False
        for move, click in zip(buttons.moves, self._clicks[self.clicks_done : after], strict=True):
            verb = Verb.FLAG if move.verb in MARKS else move.verb
            # This game counts a right click that does nothing only when the button comes up.
            latest = max(stroke[-1].ms if verb is Verb.FLAG else move.ms, 0) + _MAX_DELAY_MS
            if (verb, move.cell) != (click.verb, click.cell) or not move.ms <= click.ms <= latest:
                return False
        return True

    def _cell_of(self, event: ButtonEvent) -> Cell | None:
        cell = event.x // POINTS_PER_CELL, event.y // POINTS_PER_CELL
        return cell if self._state.field.holds(cell) else None
