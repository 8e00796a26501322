"""A replay, as the window shows it. No Tk here."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.coach.review import guesses
from minesweeper.controller.activity import FACES, WORK_SECONDS, Activity, Caption
from minesweeper.controller.advisor import Advisor
from minesweeper.controller.scene import Scene, pressing
from minesweeper.core.field import Cell
from minesweeper.core.figures import figures
from minesweeper.core.play import mines_left, picture
from minesweeper.core.position import position_of
from minesweeper.core.record import Press, Record
from minesweeper.core.text import seconds_text
from minesweeper.core.timeline import START_MS, Timeline
from minesweeper.solver.task import Task

if TYPE_CHECKING:
    from minesweeper.coach.review import Guess

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_FRAME_MS = 14
_MOST_NAME = 40


class Watching(Activity):
    def __init__(self, record: Record, now: Callable[[], float]) -> None:
        self.timeline = Timeline(record)
        self.speed = 1.0
        self.running = True
        self.odds_shown = False
        self.guesses: list[Guess] = []
        self._now = now
        self._anchor = now(), START_MS  # A moment of real time, and the game's time then.
        self._advisor = Advisor()
        self._review: Task[list[Guess]] | None = Task(lambda: guesses(record))
        self._figures = str(figures(self.timeline.final))

    def scene(self) -> Scene:
        timeline, board = self.timeline, self.timeline.record.board
        path = timeline.path
        scene = Scene(
            board.field,
            picture(board, timeline.tiles),
            mines_left(board.field, timeline.tiles),
            timeline.seconds,
            FACES[timeline.status],
            odds=self._advisor.odds,
            path=path,
        )
        if path and path[-1].press is not Press.NONE and not self._is_over:
            return pressing(scene, path[-1].cell, path[-1].press)
        return scene

    def caption(self) -> Caption:
        record, final = self.timeline.record, self.timeline.final
        player = f" of {record.player[:_MOST_NAME]}'s game" if record.player else ""
        ending = {"won": "Won in", "lost": "Lost after"}.get(final.status, "Left after")
        text = f"{ending} {seconds_text(self.timeline.end_ms)} s{', with help' * record.helped}."
        if self.odds_shown and record.mode.needs_no_guess:
            text += " The odds assume a random layout."
        return Caption(f"Replay{player}.", text, self._figures, self._advisor.odds_refusal)

    @property
    def busy(self) -> bool:
        return self._advisor.busy

    @property
    def is_reviewed(self) -> bool:
        return self._review is None

    @property
    def ms_to_wake(self) -> int | None:
        if self.busy or not self.is_reviewed:
            return 1
        return _FRAME_MS if self.running else None

    def wake(self) -> Cell | None:
        cell = None
        if self.running:
            moment, ms = self._anchor
            cell = self.timeline.seek(ms + round((self._now() - moment) * 1000 * self.speed))
            self.running = not self.timeline.is_at_end
            self._track_odds()
        if self.busy:
            self._advisor.work(WORK_SECONDS)
        elif self._review is not None and self._review.run_for(WORK_SECONDS):
            review, self._review = self._review, None
            self.guesses = review.result()
        return cell

    def leave(self) -> None:
        self._advisor.track_odds(None)
        if self._review is not None:
            self._review.drop()

    def toggle_running(self) -> None:
        self.running = not self.running
        if self.running:
            self.seek(START_MS if self.timeline.is_at_end else self.timeline.ms)

    def seek(self, ms: int) -> None:
        self.timeline.seek(ms)
        self._anchor = self._now(), self.timeline.ms
        self._track_odds()

    def step(self, moves: int) -> None:
        self.running = False
        self.timeline.step(moves)
        self._track_odds()

    def set_speed(self, speed: float) -> None:
        self._anchor = self._now(), self.timeline.ms
        self.speed = speed

    def shift_speed(self, notches: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)])

    def toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self._track_odds()

    @property
    def _is_over(self) -> bool:
        return self.timeline.status in ("won", "lost")

    def _track_odds(self) -> None:
        field, shown = self.timeline.final.field, self.odds_shown and not self._is_over
        self._advisor.track_odds(position_of(field, self.timeline.tiles) if shown else None)
