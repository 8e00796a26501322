"""Keep the place that a review has reached: the time, the chosen part and the chosen stop."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.coach.review.groups import group_of
from minesweeper.coach.review.moments import fatal_moment, fatal_move
from minesweeper.coach.timing.account import TimePart
from minesweeper.coach.timing.pace import gap_text
from minesweeper.controller.review.analysis import Analysis
from minesweeper.controller.review.figures import PART_ORDER
from minesweeper.controller.review.model import StopList, StopRow, TimelineModel
from minesweeper.controller.review.playback import Playback
from minesweeper.controller.review.stops import Stop, StopShown, moment_stop
from minesweeper.controller.review.traces import PartView
from minesweeper.core.record.timeline import START_MS, Timeline
from minesweeper.language import _


class Navigator:
    """This moves through a game by time, by move and by stop. It calls `on_move` after each.

    The stops are the game's moments, or the worst cases of the chosen part of the time. A request
    for a stop that the analysis has not found yet waits, and `catch_up` then carries it out.
    """

    def __init__(
        self,
        timeline: Timeline,
        playback: Playback,
        analysis: Analysis,
        on_move: Callable[[], None],
    ) -> None:
        self._timeline, self._playback, self._analysis = timeline, playback, analysis
        self._on_move = on_move
        self.part: TimePart | None = None
        self.shown: StopShown | None = None
        self.current: int | None = None  # The index of the shown stop, once the list has it.
        # Until the player moves along the timeline, the next stop is the first one, however far
        # the replay has run.
        self.has_moved = False
        self._listed: tuple[tuple[Stop, ...], tuple[StopRow, ...]] = (), ()
        self._waiting_steps = 0
        self._waiting_move: int | None = None

    @property
    def part_view(self) -> PartView:
        return self._analysis.parts.get(self.part, PartView()) if self.part else PartView()

    @property
    def stops(self) -> tuple[Stop, ...] | None:
        """Return the stops of the list, or None if they are still being worked out."""
        analysis = self._analysis
        if self.part is not None:
            return self.part_view.cases if self.part in analysis.parts or analysis.is_done else None
        # An analysis that failed will find no more.
        return (analysis.moments or ()) if analysis.is_done else analysis.moments

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting_steps) or (self.shown is not None and self.shown.busy)

    def stop_list(self) -> StopList:
        """Return the list as a front end shows it."""
        stops = self.stops
        if stops is not self._listed[0]:  # A long game has too many to list again for each frame.
            self._listed = stops or (), tuple(stop.row for stop in stops or ())
        if self.part is None:
            heading, note = _("Moments"), _("No move needs a second look.")
        else:
            heading, note = _("Worst cases"), _("No single case stands out.")
        if stops is None:
            note = _("Looking through the game…")
        return StopList(heading, self._listed[1], self.current, note, self.show_stop)

    def timeline_model(self) -> TimelineModel:
        """Return the timeline as a front end shows it."""
        timeline, analysis = self._timeline, self._analysis
        gap_ms, gap = 0, _("Your best game") if analysis.is_best else ""
        if analysis.pace is not None:
            gap_ms = analysis.pace.at(timeline.ms)
            gap = gap_text(gap_ms)
        return TimelineModel(
            START_MS,
            timeline.end_ms,
            timeline.ms,
            self._playback.running,
            self._playback.speed,
            analysis.gaps,
            0 if gap == gap_text(0) else gap_ms,
            gap,
            self.part_view.spans,
            self.seek,
        )

    def run(self) -> None:
        had_moved = self.has_moved
        self._playback.run()
        self.leave_stop()
        self.has_moved = had_moved

    def seek(self, ms: int) -> None:
        self._playback.seek(ms)
        self.leave_stop()

    def step(self, moves: int) -> None:
        self._playback.running = False
        self._timeline.step(moves)
        self.leave_stop()

    def step_to_stop(self, steps: int) -> None:
        """Go forward or back by a number of stops. After the last comes the end of the game."""
        stops, timeline = self.stops, self._timeline
        if stops is None:
            self._waiting_steps += steps
            return
        if self.current is not None:
            wanted = self.current + steps
        elif self.part or timeline.is_at_end or not self.has_moved:
            # The worst cases are not in order of time, so they too start from either end.
            wanted = steps - 1 if steps > 0 else len(stops) + steps
        else:
            wanted = sum(stop.move < timeline.moves_made for stop in stops) + steps - (steps > 0)
        if 0 <= wanted < len(stops):
            self.show_stop(wanted)
        else:
            self._playback.running = False
            self.seek(timeline.end_ms if steps > 0 or self.part else START_MS)

    def show_stop(self, number: int) -> None:
        stop = (self.stops or ())[number]
        self._stop_before(stop.move)
        self.shown, self.current = StopShown(lambda: stop), number

    def show_move(self, move: int) -> None:
        """Stop just before a move of the record, and show its stop if it has one."""
        self._stop_before(min(move, len(self._timeline.record.moves) - 1))
        self._waiting_move = move
        self.catch_up()

    def show_loss(self, with_reason: bool = True) -> None:
        """Show the move that lost the game, without waiting for the other moments."""
        lost, self.part = self._timeline.final, None
        move = fatal_move(lost)
        self._stop_before(move)
        self.shown = StopShown(lambda: moment_stop(group_of(fatal_moment(lost))), with_reason)
        self._waiting_move = move
        self.catch_up()

    def choose_part(self, part: TimePart | None) -> None:
        """Show a part of the time on the finished board. None goes back to the moments."""
        self.part, self._playback.running = part, False
        self.seek(self._timeline.end_ms)

    def choose_next_part(self) -> None:
        """Choose each part of the time in turn, and then none. This does not wait for the times."""
        listed = [row.part for row in self._analysis.time.rows]
        if not listed and not self._analysis.is_done:
            listed = [
                part for part in PART_ORDER if part is not TimePart.AWAY
            ]  # Few games have it.
        parts = [None, *listed]
        place = parts.index(self.part) if self.part in parts else 0
        self.choose_part(parts[(place + 1) % len(parts)])

    def replace_analysis(self, analysis: Analysis) -> None:
        """Go on with a new analysis of the game, and return to the same stop once it is found."""
        self._analysis = analysis
        if self.shown is not None:
            self.show_move(self._timeline.moves_made)

    def catch_up(self) -> None:
        """Carry out what was asked for before the stops were found, if they are found now."""
        stops, move, steps = self.stops, self._waiting_move, self._waiting_steps
        if stops is None:
            return
        self._waiting_move, self._waiting_steps = None, 0
        if move is not None:
            found = (at for at, stop in enumerate(stops) if move in (stop.move, *stop.moves))
            number = next(found, None)
            # A loss is shown before the list exists. It stays, unless it is part of a larger stop.
            if number is not None and self.shown is not None and len(stops[number].moves) == 1:
                self.current = number
            elif number is not None:
                self.show_stop(number)
        if steps:
            self.step_to_stop(steps)

    def leave_stop(self) -> None:
        """Drop the stop and any waiting request, which were about the previous position."""
        if self.shown is not None:
            self.shown.drop()
        self.shown = self.current = self._waiting_move = None
        self._waiting_steps, self.has_moved = 0, True
        self._on_move()

    def _stop_before(self, move: int) -> None:
        self._playback.running = False
        self._timeline.stop_before(move)
        self.leave_stop()
