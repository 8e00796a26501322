"""Run the Sprint: one minute of clearing one position after another."""

from __future__ import annotations

import time
from math import ceil
from random import Random

from minesweeper.coach.puzzles.topics import Mix
from minesweeper.coach.sprint.clearing import Clearing, Fault
from minesweeper.coach.sprint.positions import FIELD
from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.practice.sprint_positions import PositionQueue
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Face, Scene
from minesweeper.core.record.record import Verb
from minesweeper.core.record.stopwatch import Stopwatch
from minesweeper.core.rules.field import LEVELS, Cell
from minesweeper.core.rules.game_state import mines_left
from minesweeper.core.rules.tiles import COVERED
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_time, join_sentences

SPRINT_MS = 60_000
FAULT_MS = 5_000
SKIP_MS = 3_000
_FIRST_WORK_SECONDS = 0.08
# A click this soon after a new position or a fault was aimed before the player could see it.
_REACTION_SECONDS = 0.3


class SprintActivity(Activity):
    """The screen of the Sprint. Its clock starts with the first move."""

    theme_field = LEVELS["intermediate"]

    def __init__(self, host: ActivityHost, random: Random | None = None) -> None:
        super().__init__(host)
        self._queue = PositionQueue(host.store.history, random or Random())
        self._start()

    def _start(self) -> None:
        self.clearing: Clearing | None = None  # None while the next position is being made.
        self._clock = Stopwatch(self.host.now)
        self._best = self.host.store.practice.best_sprint()
        self._has_begun = self._is_over = self._is_paused = False
        self._earlier_score = self._lost_ms = self._faults = 0
        self._fault: Fault | None = None
        self._ignores_moves_until = 0.0
        self._next()

    @property
    def score(self) -> int:
        """The 3BV cleared so far."""
        return self._earlier_score + (self.clearing.score if self.clearing else 0)

    @property
    def ms_left(self) -> int:
        return max(0, SPRINT_MS - self._clock.ms - self._lost_ms)

    @property
    def name(self) -> str:
        return Mix.SPRINT.label

    @property
    def title(self) -> str:
        return Mix.SPRINT.label

    @property
    def caption_lines(self) -> int:
        return 7

    def scene(self) -> Scene:
        seconds = ceil(self.ms_left / 1000)
        if self.clearing is None:
            return Scene(FIELD, bytes([COVERED]) * FIELD.area, FIELD.mines, seconds)
        field, tiles = self.clearing.state.field, bytes(self.clearing.state.tiles)
        return Scene(
            field,
            tiles,
            mines_left(field, tiles),
            seconds,
            Face.COOL if self._is_new_best else Face.HAPPY,
            highlights=self._fault.highlights if self._fault else {},
            paused=self._is_paused,
        )

    def caption(self) -> Caption:
        status = "" if self._best is None else _("Best: {score}").format(score=self._best)
        return self._caption_text()._replace(buttons=(Command.NEXT, Command.BACK), status=status)

    def actions(self) -> Actions:
        again = Action(self._start, label=_("Sprint Again"))
        if self._is_over:
            return {Command.NEXT: again, Command.RETRY: again}
        actions = {Command.RETRY: again}
        if self._has_begun:
            toggle = self.resume if self._is_paused else self.pause
            actions[Command.PAUSE] = Action(toggle, self._is_paused)
        if self.takes_moves:
            actions[Command.NEXT] = Action(self._skip, label=_("Skip"))
        return actions

    def suggestions(self) -> list[Command]:
        if self._is_over:
            return [Command.NEXT]
        return [Command.OPEN, Command.MARK, Command.NEXT, Command.LEFT]

    # Text

    def _caption_text(self) -> Caption:
        if self._is_over:
            return self._result()
        if self._is_paused:
            return Caption(_("Paused."), aside=_("Click the board to go on."))
        if self._fault is not None:
            if self._fault.is_mine:
                headline = _("That is a mine. It costs {time}.")
            else:
                headline = _("That was a guess. It costs {time}.")
            return Caption(
                headline.format(time=format_time(FAULT_MS, 0)),
                words(self._fault.reason),
                aside=_("The clock waits for your next move."),
            )
        is_own = self.clearing is not None and self.clearing.position.is_own
        source = _("You were slow here in one of your games.") if is_own else ""
        if self._has_begun:
            return Caption(_("Score: {score}").format(score=self.score), aside=source)
        costs = _("A mine or a guess costs {fault}, and Skip costs {skip}.").format(
            fault=format_time(FAULT_MS, 0), skip=format_time(SKIP_MS, 0)
        )
        return Caption(
            _("Open every cell that you can prove safe."),
            words(_("You have one minute, from your first click."), costs),
            aside=source,
        )

    def _result(self) -> Caption:
        if self._is_new_best:
            record = _("That is your best.")
        elif self._best is not None:
            record = _("Your best is {score}.").format(score=self._best)
        else:
            record = ""
        lost = format_time(self._faults * FAULT_MS, 0)
        faults = _("Mines and guesses cost you {time}.").format(time=lost)
        last_fault = self._fault.reason if self._fault else ""
        return Caption(
            _("Time is up. Your score is {score}.").format(score=self.score),
            words(join_sentences(record, faults if self._faults else "", last_fault)),
            aside=_(
                "The score is the 3BV that you cleared: the clicks that it takes without chords."
            ),
        )

    @property
    def _is_new_best(self) -> bool:
        return self._is_over and self.score > (self._best or 0)

    # Moves

    @property
    def takes_moves(self) -> bool:
        return self.clearing is not None and not (self._is_over or self._is_paused)

    def open(self, cell: Cell | None) -> None:
        if cell is not None:
            self._open(Verb.OPEN, cell)

    def chord(self, cell: Cell) -> None:
        self._open(Verb.CHORD, cell)

    def mark(self, cell: Cell, question_marks: bool) -> None:
        if (clearing := self._clearing_to_move_on()) and clearing.mark(cell):
            self._run_clock()
            self.trigger = AnimationTrigger(cell)

    def _open(self, verb: Verb, cell: Cell) -> None:
        clearing = self._clearing_to_move_on()
        if clearing is None or not clearing.would_open(verb, cell):
            return
        self._run_clock()
        self._fault = clearing.open(verb, cell)
        if self._fault is not None:
            self._clock.stop()
            self._faults += 1
            self._lost_ms += FAULT_MS
            self._ignores_moves_until = self.host.now() + _REACTION_SECONDS
            self._end_if_due()
        elif clearing.is_cleared:
            self._next()
        else:
            self.trigger = AnimationTrigger(cell)

    def _clearing_to_move_on(self) -> Clearing | None:
        """Return the position, or None if a move would not count now."""
        self._end_if_due()
        return (
            self.clearing
            if self.takes_moves and self.host.now() >= self._ignores_moves_until
            else None
        )

    def _run_clock(self) -> None:
        self._has_begun, self._fault = True, None
        self._clock.start()

    def _skip(self) -> None:
        self._run_clock()
        self._lost_ms += SKIP_MS
        self._end_if_due()
        if not self._is_over:
            self._next()

    def _next(self) -> None:
        """Go on to the next position. The clock waits if that is not ready."""
        self._earlier_score, self.clearing = self.score, None
        self._clock.stop()
        self._take()
        if self.clearing is None:
            self._queue.work(_FIRST_WORK_SECONDS)
            self._take()

    def _take(self) -> None:
        if position := self._queue.take():
            self.clearing, self.trigger = Clearing(position), NEW_GAME
            if self._has_begun and not self._is_paused:
                self._ignores_moves_until = self.host.now() + _REACTION_SECONDS
                self._clock.start()

    def _end_if_due(self) -> None:
        if not self.ms_left and not self._is_over:
            self._is_over = True
            self._clock.stop()
            self.host.store.practice.add_sprint(int(time.time()), self.score)

    # Time

    @property
    def busy(self) -> bool:
        return self.clearing is None

    @property
    def ms_to_wake(self) -> int | None:
        if self._queue.has_work:
            return 0
        if not self._clock.running:
            return None
        left = self.ms_left
        return min(left, left % 1000 or 1000)

    def wake(self) -> None:
        self._end_if_due()
        self._queue.work(WORK_SECONDS)
        if self.clearing is None:
            self._take()

    def pause(self) -> bool:
        self._end_if_due()
        if self._is_paused or self._is_over or not self._has_begun:
            return False
        self._is_paused = True
        self._clock.stop()
        return True

    def resume(self) -> None:
        was_paused, self._is_paused = self._is_paused, False
        if was_paused and self.clearing is not None and self._fault is None:
            self._clock.start()

    def close(self) -> None:
        super().close()
        self._queue.close()
