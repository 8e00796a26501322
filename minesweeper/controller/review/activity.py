"""Replay a game, say where its time went, and explain its important moments."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.preparing import prepare
from minesweeper.controller.review.analysis import Analysis
from minesweeper.controller.review.caption import caption_of
from minesweeper.controller.review.model import ReviewCard, ReviewModel
from minesweeper.controller.review.navigator import Navigator
from minesweeper.controller.review.playback import Playback
from minesweeper.controller.review.player import names_somebody_else
from minesweeper.controller.scene import (
    AnimationTrigger,
    Caption,
    Scene,
    Traces,
    scene_of,
    with_button_held,
)
from minesweeper.core.record.record import POINTS_PER_CELL, Point, Press, Record
from minesweeper.core.record.timeline import START_MS, Timeline
from minesweeper.core.rules.mode import Origin
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.text.rich_text import words
from minesweeper.language import N_, _, pgettext

_FRAME_MS = 14
_MAX_NAME_LENGTH = 40
_HOW_TO_EXPLAIN = N_("Point at a figure, or press {key}, to see what it means.")
_HOW_BY_POINTER = N_("Point at a figure to see what it means.")
_PATH_LEGEND = N_(
    "The line is the pointer’s whole path. Each dot is a click, and each cross a wasted click."
)
_POINTER_OFFSET = 12  # Where the pointer is drawn in a stop's cell, clear of the highlight.


class ReviewActivity(Activity):
    """This is the review. With `why_lost` it starts at the losing move, and gives the reason."""

    def __init__(self, host: ActivityHost, record: Record, why_lost: bool = False) -> None:
        super().__init__(host)
        self.timeline = Timeline(record)
        self.playback = Playback(self.timeline, host.now)
        self.analysis = Analysis(self.timeline, host.store)
        self.navigator = Navigator(self.timeline, self.playback, self.analysis, self._on_move)
        self.odds_shown = self.figures_shown = self.path_shown = False
        # The index of the figure being explained. It keeps counting, so take it modulo.
        self._explained: int | None = None
        self._games_analysed = 0
        if why_lost and self.timeline.final.status == "lost":
            self.navigator.show_loss()

    # What there is to show

    @property
    def name(self) -> str:
        if not names_somebody_else(self.timeline.record, self.host.store):
            return _("Review")
        player = self.timeline.record.player[:_MAX_NAME_LENGTH]
        return _("Review of {player}’s game").format(player=player)

    @property
    def title(self) -> str:
        return self.name

    def scene(self) -> Scene:
        timeline, shown = self.timeline, self.navigator.shown
        scene = scene_of(timeline.record.board, timeline.tiles, timeline.status)._replace(
            seconds=timeline.seconds, odds=self.advisor.odds, traces=self._traces()
        )
        if shown is not None:
            scene = scene._replace(highlights=shown.highlights)
            if shown.stop is None or shown.stop.cell is None:
                return scene
            x, y = (POINTS_PER_CELL * place + _POINTER_OFFSET for place in shown.stop.cell)
            return scene._replace(path=(Point(timeline.ms, x, y),))
        if advice := self.advisor.advice:
            scene = scene._replace(highlights=advice.highlights)
        path = () if any(scene.traces) and timeline.is_at_end else timeline.path
        if path and path[-1].press is not Press.NONE and not self._is_over:
            scene = with_button_held(scene, path[-1].cell, path[-1].press)
        return scene._replace(path=path)

    def caption(self) -> Caption:
        return caption_of(self.review_model())

    def review_model(self) -> ReviewModel:
        timeline, analysis, navigator = self.timeline, self.analysis, self.navigator
        if self._games_analysed != self.host.analyser.finished:
            self._games_analysed = self.host.analyser.finished
            analysis.compare_again()
        figures = analysis.figures(timeline.moves_made, timeline.ms) if self.figures_shown else ()
        return ReviewModel(
            analysis.overview,
            analysis.time,
            navigator.part,
            navigator.part_view.note,
            navigator.choose_part,
            navigator.stop_list(),
            self._card(),
            navigator.timeline_model(),
            self._ways_out(),
            figures,
            self._explained % len(figures) if figures and self._explained is not None else None,
            self.host.keys.say(Command.NEXT_FIGURE, _(_HOW_TO_EXPLAIN), _(_HOW_BY_POINTER)),
        )

    def retranslate(self) -> None:
        super().retranslate()
        self.analysis.drop()
        self.analysis = Analysis(self.timeline, self.host.store)
        self.navigator.replace_analysis(self.analysis)

    def _ways_out(self) -> tuple[Command, ...]:
        return Command.PLAY_FROM_HERE, Command.BACK

    def _traces(self) -> Traces:
        shown = self.navigator.shown
        if shown is None:
            return self.analysis.path if self.path_shown else self.navigator.part_view.traces
        if shown.stop and shown.stop.jump_from and shown.stop.cell:
            return Traces(jumps=((shown.stop.jump_from, shown.stop.cell),))
        return Traces()

    def _card(self) -> ReviewCard | None:
        if self.navigator.shown is not None:
            return self.navigator.shown.card()
        if advice := self.advisor.advice:
            return ReviewCard(
                advice.words, advice.plain, buttons=(Command.HINT,) if advice.has_more else ()
            )
        if self.odds_shown and not self._is_over:
            return ReviewCard(words(self.advisor.odds_remark(self.timeline.record.mode)))
        return ReviewCard(words(_(_PATH_LEGEND))) if self.path_shown else None

    # Commands

    def actions(self) -> Actions:
        playback, navigator, timeline = self.playback, self.navigator, self.timeline
        toggle = self.pause if playback.running else self.resume
        next_stop = pgettext("replay", "Case") if navigator.part else pgettext("replay", "Moment")
        actions = {
            Command.RUN: Action(
                toggle, label=_("Pause") if playback.running else pgettext("replay", "Play")
            ),
            Command.PAUSE: Action(toggle, checked=not playback.running),
            Command.STEP_BACK: Action(
                partial(navigator.step, -1), label=pgettext("replay", "Back")
            ),
            Command.STEP_ON: Action(partial(navigator.step, 1), label=pgettext("replay", "Step")),
            Command.FASTER: Action(partial(playback.shift_speed, 1)),
            Command.SLOWER: Action(partial(playback.shift_speed, -1)),
            Command.NEXT_SPEED: Action(playback.next_speed, label=playback.speed),
            Command.TO_START: Action(partial(navigator.seek, START_MS)),
            Command.TO_END: Action(partial(navigator.seek, timeline.end_ms)),
            Command.NEXT_MOMENT: Action(partial(navigator.step_to_stop, 1), label=next_stop),
            Command.PREVIOUS_MOMENT: Action(partial(navigator.step_to_stop, -1)),
            Command.NEXT_PART: Action(self._choose_next_part, label=pgettext("replay", "Time")),
            Command.PATH: Action(self._toggle_path, self.path_shown, pgettext("replay", "Path")),
            Command.ODDS: Action(self._toggle_odds, self.odds_shown),
            Command.FIGURES: Action(self._toggle_figures, self.figures_shown),
            Command.NEXT_FIGURE: Action(self._explain_next),
            Command.RETRY: Action(partial(self._play, Record(timeline.record.board))),
        }
        if timeline.status != "won":
            actions[Command.PLAY_FROM_HERE] = Action(self._play_from_here)
        if navigator.part is not None:
            actions[Command.MOMENTS] = Action(partial(navigator.choose_part, None))
        return actions | self._advice_actions() | self._why_actions()

    def _advice_actions(self) -> Actions:
        """Return how to follow the game's advice, and how to practise the stop on screen."""
        actions, advice, shown = Actions(), self.analysis.advice, self.navigator.shown
        topic = advice.topic if advice else None
        if topic:
            practise = partial(self.host.practise, topic)
            actions[Command.ADVICE] = Action(practise, label=Command.PRACTISE.label)
        elif advice and (advice.part or advice.move is not None):
            actions[Command.ADVICE] = Action(self._show_advice, label=_("Show Me"))
        if shown is not None:
            topic = shown.technique
        if topic:
            actions[Command.PRACTISE] = Action(partial(self.host.practise, topic))
        return actions

    def _why_actions(self) -> Actions:
        """Return what Hint does now: step through a reason, explain the loss, or give a hint."""
        navigator, timeline = self.navigator, self.timeline
        if navigator.shown is not None:
            return navigator.shown.actions()
        if timeline.final.status == "lost" and (self._is_over or not navigator.has_moved):
            return {Command.HINT: Action(navigator.show_loss, label=_("Why?"))}
        label = _("More") if self.advisor.advice else ""
        return (
            {Command.HINT: Action(self._hint, label=label)} if timeline.status == "playing" else {}
        )

    def suggestions(self) -> list[Command]:
        if self.figures_shown:
            return [Command.FIGURES, Command.RUN, Command.NEXT_MOMENT, Command.STEP_ON]
        if self.navigator.shown is not None:
            first = [Command.NEXT_MOMENT, Command.HINT, Command.OTHER_REASON, Command.PRACTISE]
            return [*first, Command.SUMMARY, Command.NEXT_PART, Command.RUN, Command.PLAY_FROM_HERE]
        first = [Command.NEXT_MOMENT, Command.NEXT_PART, Command.MOMENTS, Command.SUMMARY]
        then = [Command.RUN, Command.FIGURES, Command.PATH, Command.HINT, Command.ADVICE]
        return [*first, *then, Command.PLAY_FROM_HERE, Command.STEP_ON, Command.ODDS]

    @property
    def face_command(self) -> Command:
        return Command.TO_START

    @property
    def saver(self) -> Callable[[str], None]:
        from minesweeper.controller.files.saving import save, shows_mines

        timeline = self.timeline
        return lambda path: save(path, timeline.record if shows_mines(path) else timeline.so_far)

    def _choose_next_part(self) -> None:
        self.figures_shown = False
        self.navigator.choose_next_part()

    def _show_advice(self) -> None:
        if advice := self.analysis.advice:
            self.figures_shown = False
            self.navigator.choose_part(advice.part)
            if advice.move is not None:
                self.navigator.show_move(advice.move)

    def _hint(self) -> None:
        self.pause()
        self.navigator.has_moved = True
        moves = self.timeline.so_far.moves
        self.advisor.hint(self._position, moves[-1].cell)

    def _play_from_here(self) -> None:
        """Start a game from the position on screen. After a loss, start one move earlier."""
        record = self.timeline.so_far
        self._play(record._replace(moves=record.moves[:-1]) if self._is_over else record)

    def _play(self, record: Record) -> None:
        retry = record._replace(mode=self.timeline.record.mode, origin=Origin.RETRY)
        start = partial(GameActivity.known, self.host, retry, self.timeline.final.first_click)
        prepare(self.host, start, self.host.push)

    def _toggle_path(self) -> None:
        is_wanted = not self.path_shown
        if is_wanted:
            # The path, a part of the time and a stop's marks would hide each other.
            self.navigator.part = None
            self.navigator.leave_stop()
        self.path_shown = is_wanted

    def _toggle_odds(self) -> None:
        self.odds_shown = not self.odds_shown
        self._track_odds()

    def _toggle_figures(self) -> None:
        self.figures_shown, self._explained = not self.figures_shown, None

    def _explain_next(self) -> None:
        self.figures_shown = True
        self._explained = 0 if self._explained is None else self._explained + 1

    def _on_move(self) -> None:
        """Drop the hint, which was about the previous position."""
        if self.navigator.part is not None:
            self.path_shown = False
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
        return self.advisor.busy or self.navigator.is_waiting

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
        if (shown := self.navigator.shown) and shown.busy:
            shown.work(WORK_SECONDS)
        elif self.advisor.busy:
            super().wake()
        elif not self.analysis.is_done:
            if not self.analysis.has_started:
                record = self.timeline.record
                self.host.analyser.prefer(record.mode, record.board.field)
            self.analysis.work(WORK_SECONDS)
            self.navigator.catch_up()

    def pause(self) -> bool:
        was_running, self.playback.running = self.playback.running, False
        return was_running

    def resume(self) -> None:
        self.navigator.run()

    def close(self) -> None:
        self.navigator.leave_stop()
        self.analysis.drop()
        super().close()
