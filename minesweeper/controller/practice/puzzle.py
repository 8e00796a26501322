"""One puzzle after another: each is set, timed and counted, and gives way to the next."""

from __future__ import annotations

import time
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

# Most first puzzles come within this, and so appear with the first frame.
_AT_ONCE_SECONDS = 0.08
# A move this soon after the board has changed is the second half of a double click.
_ECHO_SECONDS = 0.25
_BUTTONS = (Command.HINT, Command.NEXT, Command.BACK)


class PuzzleActivity(Activity):
    themed_as = LEVELS["beginner"]

    def __init__(self, host: ActivityHost, topic: Topic, random: Random | None = None) -> None:
        super().__init__(host)
        self.topic = topic
        self.turn: NextPuzzle | None = None  # None while the next one is being made.
        self._supply = PuzzleQueue(host.store, topic, random or Random())
        self._solved = self._tried = 0
        self._attempt: Attempt | None = None
        self._since = 0.0  # When the board last changed.
        self._hidden_at: float | None = None
        self._next()

    @property
    def name(self) -> str:
        """Short enough for the frame of a 9×9 board in a terminal."""
        return self._score if self._tried else self.topic.label

    @property
    def title(self) -> str:
        return f"Puzzles: {self.topic.label}"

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
        status = self._score if self._tried else "First puzzle"
        return self._words()._replace(buttons=_BUTTONS, status=status)

    def actions(self) -> Actions:
        if (attempt := self._attempt) is None:
            return {}
        if attempt.answer is None:
            hint, skip = Action(partial(self._hint, attempt)), Action(self._next, label="Skip")
            return {Command.HINT: hint, Command.NEXT: skip}
        return {
            Command.HINT: Action(attempt.tell_more, label=attempt.more_label),
            Command.NEXT: Action(self._next),
            Command.OPEN: Action(self._go_on, label="Next"),
        }

    def suggestions(self) -> list[Command]:
        if self._attempt and self._attempt.answer:
            return [Command.OPEN, Command.HINT]
        return [Command.OPEN, Command.MARK, Command.HINT, Command.NEXT, Command.LEFT]

    @property
    def face_command(self) -> Command:
        return Command.NEXT

    # Words

    @property
    def _score(self) -> str:
        return f"{self._solved} of {self._tried} solved"

    def _words(self) -> Caption:
        if self.turn is None or self._attempt is None:
            return Caption(aside="Looking through your games..." * self._supply.is_searching)
        if answer := self._attempt.answer:
            return self._attempt.verdict(answer, self.host.keys)
        task, advice = task_of(self.turn.puzzle), self.advisor.advice
        return (
            self.advising(advice, task) if advice else Caption(task, aside=self._whence(self.turn))
        )

    def _whence(self, turn: NextPuzzle) -> str:
        if turn.card is None:
            if self.topic is not Mix.MISTAKES:
                return "" if self._tried else "Only what can be worked out counts, not luck."
            if self._supply.has_resting:
                return "A mixed puzzle, before one that you missed comes back."
            return "No mistakes are waiting today, so this is a mixed puzzle."
        if turn.card.answers:
            return "You have met this one before, another way round."
        if turn.card.played <= 0:
            return "From one of your games."
        day = time.strftime("%Y-%m-%d", time.localtime(turn.card.played))
        is_today = day == time.strftime("%Y-%m-%d")
        return "From one of today’s games." if is_today else f"From your game of {day}."

    # Moves

    @property
    def takes_moves(self) -> bool:
        """After a miss a click does nothing, so that a quick hand does not lose the reason."""
        attempt = self._attempt
        return attempt is not None and (attempt.answer is None or attempt.answer.is_right)

    def open(self, cell: Cell | None) -> None:
        if cell is not None:
            self._click(cell, [cell])

    def chord(self, cell: Cell) -> None:
        if self._attempt is not None:
            self._click(cell, self._attempt.chorded(cell))

    def mark(self, cell: Cell, question_marks: bool) -> None:
        if self._attempt is not None and self._attempt.mark(cell):
            self.trigger = AnimationTrigger(cell)

    def _click(self, at: Cell, cells: list[Cell]) -> None:
        """It is the answer, or on a solved puzzle it goes on to the next."""
        attempt, ms = self._attempt, round((self.host.now() - self._since) * 1000)
        if attempt is None or not self.takes_moves or self._is_echo():
            return
        if attempt.answer is not None:
            self._next()
        elif answer := attempt.open(cells, ms):
            self.advisor.dismiss()
            self._since, self.trigger = (
                self.host.now(),
                AnimationTrigger(at) if answer.is_right else None,
            )
            self._count(attempt, ms if answer.is_right else None)

    def _is_echo(self) -> bool:
        return self.host.now() - self._since < _ECHO_SECONDS

    def _count(self, attempt: Attempt, ms: int | None) -> None:
        """A hint has been counted already, as a miss."""
        if self.turn is not None and not attempt.had_hint:
            self._tried += 1
            self._solved += ms is not None
            attempt.outlook = _outlook(self._supply.record(self.turn, ms))

    def _hint(self, attempt: Attempt) -> None:
        self._count(attempt, None)
        attempt.had_hint = True
        self.advisor.hint(attempt.puzzle.position, None)

    def _go_on(self) -> None:
        if not self._is_echo():
            self._next()

    def _next(self) -> None:
        self.advisor.dismiss()
        self._attempt = None
        self._take()
        if self.turn is None:
            self._supply.work(_AT_ONCE_SECONDS)
            self._take()

    def _take(self) -> None:
        self.turn = self._supply.take()
        if self.turn is not None:
            self._attempt = Attempt(self.turn.puzzle)
            self._since, self.trigger = self.host.now(), NEW_GAME

    # Time

    @property
    def busy(self) -> bool:
        return self.turn is None or self.advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        return 0 if self.busy or self._supply.has_work else None

    def wake(self) -> None:
        if self.advisor.busy:
            super().wake()
        else:
            self._supply.work(WORK_SECONDS)
        if self.turn is None:
            self._take()

    def pause(self) -> bool:
        self._hidden_at = self.host.now()
        return True

    def resume(self) -> None:
        """Time out of sight is not time spent on the puzzle."""
        if self._hidden_at is not None:
            self._since += self.host.now() - max(self._hidden_at, self._since)
        self._hidden_at = None

    def close(self) -> None:
        super().close()
        self._supply.close()


def _outlook(card: RepeatPuzzle | None) -> str:
    if card is None:
        return ""
    if card.is_learned:
        return "Solved on separate days: it will not come back."
    return "It returns on another day." if card.days_solved else "This one will come back."
