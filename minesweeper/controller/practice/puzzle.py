"""Show one puzzle after another, and time and count the answers."""

from __future__ import annotations

from datetime import date
from functools import partial
from random import Random

from minesweeper.coach.puzzles.judging import task_of
from minesweeper.coach.puzzles.puzzle import SIDE
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.practice.attempt import Attempt
from minesweeper.controller.practice.puzzle_queue import NextPuzzle, PuzzleQueue
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Scene
from minesweeper.core.rules.field import LEVELS, Cell, Field
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import DateStyle, _, format_date

# Most puzzles are made within this time, so the first one appears in the first frame.
_FIRST_WORK_SECONDS = 0.08
# A move this soon after the board has changed is the second half of a double click.
_DOUBLE_CLICK_SECONDS = 0.25
_BUTTONS = (Command.HINT, Command.NEXT, Command.BACK)


class PuzzleActivity(Activity):
    """The screen on which the player solves the puzzles of one topic."""

    theme_field = LEVELS["beginner"]

    def __init__(self, host: ActivityHost, topic: Topic, random: Random | None = None) -> None:
        super().__init__(host)
        self.topic = topic
        self.turn: NextPuzzle | None = None  # The puzzle on screen, or None while it is being made.
        self._queue = PuzzleQueue(host.store, topic, random or Random())
        self._solved = self._tried = 0
        self._attempt: Attempt | None = None
        self._since = 0.0  # When the board last changed.
        self._hidden_at: float | None = None
        self._next()

    @property
    def name(self) -> str:
        """The score or the topic. It must fit the frame of a 9×9 board in a terminal."""
        return self._score if self._tried else self.topic.label

    @property
    def title(self) -> str:
        return _("Puzzles: {topic}").format(topic=self.topic.label)

    @property
    def caption_lines(self) -> int:
        return 7

    def scene(self) -> Scene:
        if self._attempt is None:
            field = Field(SIDE, SIDE, 0)
            return Scene(field, bytes([COVERED]) * field.area, 0, timer_hidden=True)
        scene, advice = self._attempt.scene(), self.advisor.advice
        return scene._replace(highlights=advice.highlights) if advice else scene

    def caption(self) -> Caption:
        status = self._score if self._tried else _("First puzzle")
        return self._caption_text()._replace(buttons=_BUTTONS, status=status)

    def actions(self) -> Actions:
        if (attempt := self._attempt) is None:
            return {}
        if attempt.answer is None:
            hint, skip = Action(partial(self._hint, attempt)), Action(self._next, label=_("Skip"))
            return {Command.HINT: hint, Command.NEXT: skip}
        return {
            Command.HINT: Action(attempt.next_proof_step, label=attempt.more_label),
            Command.NEXT: Action(self._next),
            Command.OPEN: Action(self._go_on, label=_("Next")),
        }

    def suggestions(self) -> list[Command]:
        if self._attempt and self._attempt.answer:
            return [Command.OPEN, Command.HINT]
        return [Command.OPEN, Command.MARK, Command.HINT, Command.NEXT, Command.LEFT]

    @property
    def face_command(self) -> Command:
        return Command.NEXT

    # Text

    @property
    def _score(self) -> str:
        return _("{solved} of {tried} solved").format(solved=self._solved, tried=self._tried)

    def _caption_text(self) -> Caption:
        if self.turn is None or self._attempt is None:
            return Caption(
                aside=_("Looking through your games...") if self._queue.is_searching else ""
            )
        if answer := self._attempt.answer:
            return self._attempt.verdict(answer, self.host.keys)
        task, advice = task_of(self.turn.puzzle), self.advisor.advice
        return (
            self.hint_caption(advice, task)
            if advice
            else Caption(task, aside=self._source_note(self.turn))
        )

    def _source_note(self, turn: NextPuzzle) -> str:
        """Say where the puzzle comes from, if the player might wonder."""
        if turn.repeat is None:
            if self.topic is not Mix.MISTAKES:
                return "" if self._tried else _("Only what can be worked out counts, not luck.")
            if self._queue.has_waiting_repeat:
                return _("A mixed puzzle, before one that you missed comes back.")
            return _("No mistakes are waiting today, so this is a mixed puzzle.")
        if turn.repeat.answers:
            return _("You have met this one before, another way round.")
        if turn.repeat.played <= 0:
            return _("From one of your games.")
        day = date.fromtimestamp(turn.repeat.played)
        if day == date.today():
            return _("From one of today’s games.")
        return _("From your game of {date}.").format(date=format_date(day, DateStyle.NUMERIC))

    # Moves

    @property
    def takes_moves(self) -> bool:
        """Whether clicks count. After a miss they do not, so nobody skips the explanation."""
        attempt = self._attempt
        return attempt is not None and (attempt.answer is None or attempt.answer.is_right)

    def open(self, cell: Cell | None) -> None:
        if cell is not None:
            self._click(cell, [cell])

    def chord(self, cell: Cell) -> None:
        if self._attempt is not None:
            self._click(cell, self._attempt.cells_of_chord(cell))

    def mark(self, cell: Cell, question_marks: bool) -> None:
        if self._attempt is not None and self._attempt.mark(cell):
            self.trigger = AnimationTrigger(cell)

    def _click(self, at: Cell, cells: list[Cell]) -> None:
        """Take a click as the answer, or go on to the next puzzle if this one is solved."""
        attempt, ms = self._attempt, round((self.host.now() - self._since) * 1000)
        if attempt is None or not self.takes_moves or self._is_double_click():
            return
        if attempt.answer is not None:
            self._next()
        elif answer := attempt.open(cells, ms):
            self.advisor.dismiss()
            self._since = self.host.now()
            self.trigger = AnimationTrigger(at) if answer.is_right else None
            self._count(attempt, ms if answer.is_right else None)

    def _is_double_click(self) -> bool:
        return self.host.now() - self._since < _DOUBLE_CLICK_SECONDS

    def _count(self, attempt: Attempt, ms: int | None) -> None:
        """Count and store an answer, unless a hint has already counted it as a miss."""
        if self.turn is not None and not attempt.had_hint:
            self._tried += 1
            self._solved += ms is not None
            attempt.repeat_note = _repeat_note(self._queue.record(self.turn, ms))

    def _hint(self, attempt: Attempt) -> None:
        self._count(attempt, None)
        attempt.had_hint = True
        self.advisor.hint(attempt.puzzle.position, None)

    def _go_on(self) -> None:
        if not self._is_double_click():
            self._next()

    def _next(self) -> None:
        self.advisor.dismiss()
        self._attempt = None
        self._take()
        if self.turn is None:
            self._queue.work(_FIRST_WORK_SECONDS)
            self._take()

    def _take(self) -> None:
        self.turn = self._queue.take()
        if self.turn is not None:
            self._attempt = Attempt(self.turn.puzzle)
            self._since, self.trigger = self.host.now(), NEW_GAME

    # Time

    @property
    def busy(self) -> bool:
        return self.turn is None or self.advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        return 0 if self.busy or self._queue.has_work else None

    def wake(self) -> None:
        if self.advisor.busy:
            super().wake()
        else:
            self._queue.work(WORK_SECONDS)
        if self.turn is None:
            self._take()

    def pause(self) -> bool:
        self._hidden_at = self.host.now()
        return True

    def resume(self) -> None:
        """Carry on, without counting the time for which the puzzle was hidden."""
        if self._hidden_at is not None:
            self._since += self.host.now() - max(self._hidden_at, self._since)
        self._hidden_at = None

    def close(self) -> None:
        super().close()
        self._queue.close()


def _repeat_note(repeat: RepeatPuzzle | None) -> str:
    """Say whether and when an answered puzzle will come back."""
    if repeat is None:
        return ""
    if repeat.is_learned:
        return _("Solved on separate days: it will not come back.")
    return _("It returns on another day.") if repeat.days_solved else _("This one will come back.")
