"""Replay a game, stop at its important moments, and say what would have been better."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.coach.review.moments import Moment, fatal_moment, fatal_move
from minesweeper.coach.techniques import Technique
from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.advisor import HintStage
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.review.analysis import Analysis
from minesweeper.controller.review.caption import moment_caption, summary_caption
from minesweeper.controller.review.moment import MomentShown
from minesweeper.controller.review.playback import Playback
from minesweeper.controller.review.timeline_model import TimelineModel
from minesweeper.controller.scene import (
    AnimationTrigger,
    Caption,
    Scene,
    scene_of,
    with_button_held,
)
from minesweeper.core.record.record import POINTS_PER_CELL, Point, Press, Record
from minesweeper.core.record.timeline import START_MS, Timeline
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.text.rich_text import words
from minesweeper.language import N_, _, pgettext
from minesweeper.store.ini.settings import ANONYMOUS

_FRAME_MS = 14
_MAX_NAME_LENGTH = 40
_BUTTONS = Command.HINT, Command.PLAY_FROM_HERE, Command.PRACTISE, Command.BACK
_HOW_TO_EXPLAIN = N_("Point at a figure, or press {key}, to see what it means.")
_HOW_BY_POINTER = N_("Point at a figure to see what it means.")
_POINTER_OFFSET = 11  # Where the pointer is drawn in a moment's cell, clear of the highlight.


class ReviewActivity(Activity):
    """The review screen. With `why_lost` it starts at the losing move, and shows the proof."""

    def __init__(self, host: ActivityHost, record: Record, why_lost: bool = False) -> None:
        super().__init__(host)
        self.timeline = Timeline(record)
        self.playback = Playback(self.timeline, host.now)
        self.analysis = Analysis(
            record, partial(host.store.best_game, record.board.field, record.mode)
        )
        self.odds_shown = self.figures_shown = False
        # The index of the figure being explained. It keeps counting, so take it modulo.
        self._explained: int | None = None
        self._shown: MomentShown | None = None
        # Until the player moves along the timeline, Next Moment goes to the game's first moment,
        # however far the replay has run.
        self._player_has_moved = False
        self._pending_steps = 0  # Steps asked for towards a moment that is not found yet.
        if why_lost and self.timeline.final.status == "lost":
            self._show_loss()

    # What there is to show

    @property
    def name(self) -> str:
        player = self.timeline.record.player[:_MAX_NAME_LENGTH]
        is_own = player in ("", ANONYMOUS, self.host.store.settings.name)
        return _("Review") if is_own else _("Review of {player}’s game").format(player=player)

    @property
    def title(self) -> str:
        return self.name

    @property
    def caption_lines(self) -> int:
        return 6

    def scene(self) -> Scene:
        timeline, path = self.timeline, self.timeline.path
        scene = scene_of(timeline.record.board, timeline.tiles, timeline.status)._replace(
            seconds=timeline.seconds, odds=self.advisor.odds, highlights=self._advice.highlights
        )
        if self._shown and self._shown.moment:
            x, y = (POINTS_PER_CELL * place + _POINTER_OFFSET for place in self._shown.moment.cell)
            return scene._replace(path=(Point(timeline.ms, x, y),))
        if path and path[-1].press is not Press.NONE and not self._is_over:
            scene = with_button_held(scene, path[-1].cell, path[-1].press)
        return scene._replace(path=path)

    def caption(self) -> Caption:
        if self._shown is not None:
            caption = moment_caption(self._shown, self._current, self.analysis, self.host.keys)
        elif self.advisor.advice:
            caption = self.hint_caption(self.advisor.advice)
        elif self.odds_shown and not self._is_over:
            caption = Caption(words=words(self.advisor.odds_remark(self.timeline.record.mode)))
        else:
            caption = summary_caption(self.timeline, self.analysis)
        return caption._replace(buttons=_BUTTONS)

    def timeline_model(self) -> TimelineModel:
        timeline, analysis = self.timeline, self.analysis
        now = timeline.moves_made, timeline.ms
        figures = analysis.figures(*now) if self.figures_shown else ()
        return TimelineModel(
            START_MS,
            timeline.end_ms,
            timeline.ms,
            self.playback.running,
            self.playback.speed,
            analysis.marks,
            self._current,
            analysis.pace,
            analysis.best_pace,
            *analysis.progress(*now),
            figures,
            self._explained % len(figures) if figures and self._explained is not None else None,
            self.host.keys.say(Command.NEXT_FIGURE, _(_HOW_TO_EXPLAIN), _(_HOW_BY_POINTER)),
            self.seek,
            self._show_moment,
            self.playback.next_speed,
        )

    @property
    def _advice(self) -> HintStage:
        return self._shown.advice if self._shown else self.advisor.advice or HintStage()

    @property
    def _current(self) -> int | None:
        """The index of the moment that the review has stopped at, if it is in the list."""
        moment, moments = self._shown and self._shown.moment, self.analysis.moments
        return moments.index(moment) if moment in moments else None

    # Commands

    def actions(self) -> Actions:
        running, timeline = self.playback.running, self.timeline
        toggle = self.pause if running else self.resume
        actions = {
            Command.RUN: Action(
                toggle, label=_("Pause") if running else pgettext("replay", "Play")
            ),
            Command.PAUSE: Action(toggle, checked=not running),
            Command.STEP_BACK: Action(partial(self._step, -1), label=pgettext("replay", "Back")),
            Command.STEP_ON: Action(partial(self._step, 1), label=pgettext("replay", "Step")),
            Command.FASTER: Action(partial(self.playback.shift_speed, 1)),
            Command.SLOWER: Action(partial(self.playback.shift_speed, -1)),
            Command.TO_START: Action(partial(self.seek, START_MS)),
            Command.TO_END: Action(partial(self.seek, timeline.end_ms)),
            Command.NEXT_MOMENT: Action(
                partial(self._step_moment, 1), label=pgettext("replay", "Moment")
            ),
            Command.PREVIOUS_MOMENT: Action(partial(self._step_moment, -1)),
            Command.ODDS: Action(self._toggle_odds, self.odds_shown),
            Command.FIGURES: Action(self._toggle_figures, self.figures_shown),
            Command.NEXT_FIGURE: Action(self._explain_next),
            Command.RETRY: Action(partial(self._play, Record(timeline.record.board))),
        }
        if timeline.status != "won":
            actions[Command.PLAY_FROM_HERE] = Action(self._play_from_here)
        if technique := self._technique_to_practise():
            actions[Command.PRACTISE] = Action(partial(self.host.practise, technique))
        return actions | self._why_action()

    def _technique_to_practise(self) -> Technique | None:
        """Return the technique of the moment on screen, or else that of the game's advice."""
        if self._shown is not None:
            return self._shown.technique
        summary = self.analysis.summary
        return summary.advice.technique if summary else None

    def _why_action(self) -> Actions:
        """Return what Hint does now: step through a proof, explain the loss, or give a hint."""
        shown, timeline = self._shown, self.timeline
        if shown is not None:
            more = Action(
                shown.go_on, label=_("More") if 0 < shown.step < shown.steps else _("Why?")
            )
            return {Command.HINT: more} if shown.steps or shown.busy else {}
        if timeline.final.status == "lost" and (self._is_over or not self._player_has_moved):
            return {Command.HINT: Action(self._show_loss, label=_("Why?"))}
        return {Command.HINT: Action(self._hint)} if timeline.status == "playing" else {}

    def suggestions(self) -> list[Command]:
        if self.figures_shown:
            return [Command.FIGURES, Command.RUN, Command.NEXT_MOMENT, Command.STEP_ON]
        first = [Command.NEXT_MOMENT, Command.HINT, Command.RUN, Command.FIGURES]
        return [*first, Command.PLAY_FROM_HERE, Command.PRACTISE, Command.STEP_ON, Command.ODDS]

    @property
    def face_command(self) -> Command:
        return Command.TO_START

    @property
    def saver(self) -> Callable[[str], None]:
        from minesweeper.controller.files.saving import save, shows_mines

        timeline = self.timeline
        return lambda path: save(path, timeline.record if shows_mines(path) else timeline.so_far)

    def seek(self, ms: int) -> None:
        self.playback.seek(ms)
        self._position_changed()

    def _step(self, moves: int) -> None:
        self.pause()
        self.timeline.step(moves)
        self._position_changed()

    def _step_moment(self, steps: int) -> None:
        """Go forward or back by a number of moments, or wait until that moment is found.

        After the last moment comes the end of the game with its summary, and then the first again.
        """
        steps += self._pending_steps
        moments, current, made = self.analysis.moments, self._current, self.timeline.moves_made
        if current is not None:
            wanted = current + steps
        elif steps > 0 and (self.timeline.is_at_end or not self._player_has_moved):
            wanted = steps - 1
        else:
            wanted = sum(moment.move < made for moment in moments) + steps - (steps > 0)
        is_not_listed_yet = current is None and self._shown is not None
        if not self.analysis.has_all_moments and (wanted >= len(moments) - 1 or is_not_listed_yet):
            self._pending_steps = steps
        elif 0 <= wanted < len(moments):
            self._show_moment(wanted)
        else:
            self.pause()
            self.seek(self.timeline.end_ms if steps > 0 else START_MS)

    def _show_moment(self, number: int) -> None:
        moment = self.analysis.moments[number]
        self._stop_before(moment.move, lambda: moment)

    def go_to_move(self, move: int) -> None:
        """Stop just before a move of the record."""
        self.pause()
        self.timeline.stop_before(min(move, len(self.timeline.record.moves) - 1))
        self._position_changed()

    def _show_loss(self) -> None:
        lost = self.timeline.final
        self._stop_before(fatal_move(lost), partial(fatal_moment, lost), True)

    def _stop_before(self, move: int, find: Callable[[], Moment], with_proof: bool = False) -> None:
        self.pause()
        self.timeline.stop_before(move)
        self._position_changed()
        self._shown = MomentShown(find, with_proof)

    def _hint(self) -> None:
        self.pause()
        self._player_has_moved = True
        moves = self.timeline.so_far.moves
        self.advisor.hint(self._position, moves[-1].cell)

    def _play_from_here(self) -> None:
        """Start a game from the position on screen. After a loss, start one move earlier."""
        record = self.timeline.so_far
        self._play(record._replace(moves=record.moves[:-1]) if self._is_over else record)

    def _play(self, record: Record) -> None:
        retry = record._replace(mode=self.timeline.record.mode, origin=Origin.RETRY)
        self.host.push(GameActivity.known(self.host, retry, self.timeline.final.first_click))

    def _toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self._track_odds()

    def _toggle_figures(self) -> None:
        self.figures_shown, self._explained = not self.figures_shown, None

    def _explain_next(self) -> None:
        self.figures_shown = True
        self._explained = 0 if self._explained is None else self._explained + 1

    def _position_changed(self) -> None:
        """Drop the moment and the hint, which were about the previous position."""
        if self._shown is not None:
            self._shown.drop()
        self._shown, self._pending_steps, self._player_has_moved = None, 0, True
        self.advisor.dismiss()
        self._track_odds()

    @property
    def _is_over(self) -> bool:
        return self.timeline.status in ("won", "lost")

    @property
    def _position(self) -> Position:
        return position_of(self.timeline.final.field, self.timeline.tiles)

    def _track_odds(self) -> None:
        self.advisor.track_odds(self._position if self.odds_shown and not self._is_over else None)

    # Time

    @property
    def busy(self) -> bool:
        return self.advisor.busy or bool(self._pending_steps or (self._shown and self._shown.busy))

    @property
    def ms_to_wake(self) -> int | None:
        if self.busy or not self.analysis.is_done:
            return 0
        return _FRAME_MS if self.playback.running else None

    def wake(self) -> None:
        if self.playback.running:
            cell = self.playback.advance()
            self.trigger = AnimationTrigger(cell) if cell else None
            self._track_odds()
        if self._shown and self._shown.busy:
            self._shown.work(WORK_SECONDS)
        elif self.advisor.busy:
            super().wake()
        elif not self.analysis.is_done:
            self.analysis.work(WORK_SECONDS)
            if self._pending_steps:
                self._step_moment(0)

    def pause(self) -> bool:
        was_running, self.playback.running = self.playback.running, False
        return was_running

    def resume(self) -> None:
        had_moved = self._player_has_moved
        self.playback.run()
        self._position_changed()
        self._player_has_moved = had_moved

    def close(self) -> None:
        self._position_changed()
        self.analysis.drop()
        super().close()
