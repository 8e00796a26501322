"""A replay: it runs, steps and seeks, and marks each guess."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.coach.review.moments import Kind, Moment, moments_of
from minesweeper.controller.activity import WORK_SECONDS, Activity, Host
from minesweeper.controller.commands import Action, Actions, Command
from minesweeper.controller.game_activity import GameActivity
from minesweeper.controller.scene import Caption, Cue, Scene, pressing, scene_of
from minesweeper.controller.track import Track
from minesweeper.core.figures import figures
from minesweeper.core.mode import Origin
from minesweeper.core.position import position_of
from minesweeper.core.record import Press, Record
from minesweeper.core.text import seconds_text
from minesweeper.core.timeline import START_MS, Timeline
from minesweeper.core.words import words
from minesweeper.solver.task import Task

SPEEDS = {0.25: "¼×", 0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}
_FRAME_MS = 14
_MOST_NAME = 40


class ReplayActivity(Activity):
    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self.timeline = Timeline(record)
        self.speed = 1.0
        self.running = True
        self.odds_shown = False
        self.guesses: list[Moment] = []
        self._anchor = host.now(), START_MS  # A moment of real time, and the game's time then.
        self._review: Task[list[Moment]] | None = Task(lambda: list(moments_of(record)))
        self._figures = str(figures(self.timeline.final))

    @property
    def name(self) -> str:
        return "Replay"

    @property
    def caption_lines(self) -> int:
        return 4

    def scene(self) -> Scene:
        timeline, path = self.timeline, self.timeline.path
        scene = scene_of(timeline.record.board, timeline.tiles, timeline.status)._replace(
            seconds=timeline.seconds, odds=self.advisor.odds, path=path
        )
        if path and path[-1].press is not Press.NONE and not self._is_over:
            return pressing(scene, path[-1].cell, path[-1].press)
        return scene

    def caption(self) -> Caption:
        record, final = self.timeline.record, self.timeline.final
        player = f" of {record.player[:_MOST_NAME]}'s game" if record.player else ""
        ending = {"won": "Won in", "lost": "Lost after"}.get(final.status, "Left after")
        text = f"{ending} {seconds_text(self.timeline.end_ms)} s{', with help' * record.helped}."
        odds = self.advisor.odds_remark(record.mode) if self.odds_shown else ""
        buttons = Command.ODDS, Command.RETRY, Command.BACK
        return Caption(f"Replay{player}.", words(text, odds), "", self._figures, buttons=buttons)

    def track(self) -> Track:
        marks = tuple((each.ms, each.kind is Kind.FORCED) for each in self.guesses if each.risk)
        ms, end = self.timeline.ms, self.timeline.end_ms
        return Track(START_MS, end, ms, self.running, SPEEDS[self.speed], marks, self.seek)

    def actions(self) -> Actions:
        toggle = self.pause if self.running else self.resume
        return {
            Command.RUN: Action(toggle, label="Pause" if self.running else "Play"),
            Command.PAUSE: Action(toggle, checked=not self.running),
            Command.STEP_BACK: Action(partial(self._step, -1), label="Back"),
            Command.STEP_ON: Action(partial(self._step, 1), label="Step"),
            Command.FASTER: Action(partial(self._shift_speed, 1)),
            Command.SLOWER: Action(partial(self._shift_speed, -1)),
            Command.TO_START: Action(partial(self.seek, START_MS)),
            Command.TO_END: Action(partial(self.seek, self.timeline.end_ms)),
            Command.ODDS: Action(self._toggle_odds, self.odds_shown),
            Command.RETRY: Action(self._try_it, label="Try It"),
        }

    def suggestions(self) -> list[Command]:
        moving = [Command.RUN, Command.STEP_BACK, Command.STEP_ON, Command.FASTER, Command.SLOWER]
        return [*moving, Command.RETRY, Command.ODDS]

    @property
    def face_command(self) -> Command:
        return Command.TO_START

    @property
    def saver(self) -> Callable[[str], None]:
        from minesweeper.controller.files import save, shows_mines

        timeline = self.timeline
        return lambda path: save(path, timeline.record if shows_mines(path) else timeline.so_far)

    @property
    def ms_to_wake(self) -> int | None:
        if self.busy or self._review is not None:
            return 0
        return _FRAME_MS if self.running else None

    def wake(self) -> None:
        if self.running:
            moment, ms = self._anchor
            cell = self.timeline.seek(ms + round((self.host.now() - moment) * 1000 * self.speed))
            self.cue = Cue(cell) if cell else None
            self.running = not self.timeline.is_at_end
            self._track_odds()
        if self.busy:
            super().wake()
        elif self._review is not None and self._review.run_for(WORK_SECONDS):
            review, self._review = self._review, None
            self.guesses = review.result()

    def pause(self) -> bool:
        was_running, self.running = self.running, False
        return was_running

    def resume(self) -> None:
        self.running = True
        self.seek(START_MS if self.timeline.is_at_end else self.timeline.ms)

    def close(self) -> None:
        super().close()
        if self._review is not None:
            self._review.drop()

    def seek(self, ms: int) -> None:
        self.timeline.seek(ms)
        self._anchor = self.host.now(), self.timeline.ms
        self._track_odds()

    def _step(self, moves: int) -> None:
        self.running = False
        self.timeline.step(moves)
        self._track_odds()

    def _shift_speed(self, notches: int) -> None:
        speeds = list(SPEEDS)
        self._anchor = self.host.now(), self.timeline.ms
        self.speed = speeds[min(max(speeds.index(self.speed) + notches, 0), len(speeds) - 1)]

    def _try_it(self) -> None:
        final = self.timeline.final
        board = Record(final.board, origin=Origin.RETRY)
        self.host.visit(GameActivity.known(self.host, board, final.first_click))

    def _toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self._track_odds()

    @property
    def _is_over(self) -> bool:
        return self.timeline.status in ("won", "lost")

    def _track_odds(self) -> None:
        field, shown = self.timeline.final.field, self.odds_shown and not self._is_over
        self.advisor.track_odds(position_of(field, self.timeline.tiles) if shown else None)
