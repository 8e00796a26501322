"""One puzzle after another: the task, the answer, and its proof for whoever wants it."""

from __future__ import annotations

import time
from random import Random

from minesweeper.coach.ideas import Idea
from minesweeper.coach.puzzles.cards import Card
from minesweeper.coach.puzzles.judging import Answer, judge, task_of
from minesweeper.coach.puzzles.puzzle import SIDE
from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.activity import WORK_SECONDS, Activity, Host
from minesweeper.controller.commands import Action, Actions, Command
from minesweeper.controller.puzzle_supply import PuzzleSupply, Turn
from minesweeper.controller.scene import NEW_GAME, Caption, Cue, Face, Scene
from minesweeper.core.field import LEVELS, Cell, Field
from minesweeper.core.play import Play, mines_left
from minesweeper.core.record import Move, Verb
from minesweeper.core.tiles import COVERED, FLAG

# Most first puzzles come within this, and so appear with the first frame.
_AT_ONCE_SECONDS = 0.08
# A move this soon after the board has changed is the second half of a double click.
_ECHO_SECONDS = 0.25
_BUTTONS = (Command.HINT, Command.NEXT, Command.BACK)


class PuzzleActivity(Activity):
    themed_as = LEVELS["beginner"]

    def __init__(self, host: Host, topic: Topic, random: Random | None = None) -> None:
        super().__init__(host)
        self.topic = topic
        self.turn: Turn | None = None  # None while the next one is being made.
        self._supply = PuzzleSupply(host.store, topic, random or Random())
        self._solved = self._tried = 0
        self._tiles = bytearray()
        self._answer: Answer | None = None
        self._step: int | None = None  # Of the answer's proof, once the player asks for it.
        self._is_counted = False
        self._outcome = ""
        self._since = 0.0  # When the board last changed.
        self._hidden_at: float | None = None
        self._next()

    @property
    def name(self) -> str:
        return f"{self.topic.label}: {self._solved} of {self._tried}" if self._tried else self.title

    @property
    def title(self) -> str:
        return f"Puzzles: {self.topic.label}"

    @property
    def caption_lines(self) -> int:
        return 7

    def scene(self) -> Scene:
        if self.turn is None:
            field = Field(SIDE, SIDE, 0)
            return Scene(field, bytes([COVERED]) * field.area, 0, timer_hidden=True)
        puzzle, answer = self.turn.puzzle, self._answer
        # A proof speaks of the puzzle as it was set.
        is_as_set = answer is not None and (self._step is not None or not answer.is_right)
        field, tiles = puzzle.field, puzzle.position.tiles if is_as_set else self._tiles
        scene = Scene(field, bytes(tiles), mines_left(field, tiles), timer_hidden=True)
        if answer is None:
            advice = self.advisor.advice
            return scene._replace(highlights=advice.highlights) if advice else scene
        step = answer.summary if self._step is None else answer.proof[self._step]
        face = Face.COOL if answer.is_right else Face.HAPPY
        if puzzle.idea is Idea.GUESS and self._step is not None:
            scene = scene._replace(odds={cell: puzzle.odds[cell] for cell in puzzle.undecided})
        return scene._replace(face=face, highlights=step.highlights)

    def caption(self) -> Caption:
        status = f"{self._solved} of {self._tried} solved" if self._tried else "First puzzle"
        return self._words()._replace(buttons=_BUTTONS, status=status)

    def actions(self) -> Actions:
        if self.turn is None:
            return {}
        if self._answer is None:
            return {
                Command.HINT: Action(self._hint),
                Command.NEXT: Action(self._next, label="Skip"),
            }
        go_on = Action(self._go_on, label="Next")
        actions = {Command.NEXT: Action(self._next), Command.OPEN: go_on}
        if self._answer.proof:
            is_last = self._step == len(self._answer.proof) - 1
            label = "Why?" if self._step is None else "Again" if is_last else "More"
            actions[Command.HINT] = Action(self._prove, label=label)
        return actions

    def suggestions(self) -> list[Command]:
        if self._answer is not None:
            return [Command.OPEN, Command.HINT]
        return [Command.OPEN, Command.MARK, Command.HINT, Command.NEXT, Command.LEFT]

    @property
    def face_command(self) -> Command:
        return Command.NEXT

    # Words

    def _words(self) -> Caption:
        keys, answer = self.host.keys, self._answer
        if self.turn is None:
            return Caption(aside="Looking through your games..." * self._supply.is_searching)
        if answer is None:
            task = task_of(self.turn.puzzle)
            if advice := self.advisor.advice:
                return self.advising(advice, task)
            return Caption(task, aside=self._whence(self.turn))
        go_on = keys.say(Command.OPEN, "{} goes on.")
        if self._step is not None:
            step, is_last = answer.proof[self._step], self._step + 1 == len(answer.proof)
            more = "" if is_last else keys.say(Command.HINT, "{} for more.")
            return Caption("", step.words, step.plain, more or go_on)
        if answer.is_right:
            go_on = keys.say(Command.OPEN, "Click the board or press {} to go on.")
        elif self.turn.puzzle.idea is Idea.GUESS:
            go_on = keys.say(Command.HINT, "{} for the odds.")
        else:
            go_on = keys.say(Command.HINT, "{} for each step.")
        aside = f"{self._outcome} {go_on}".strip()
        return Caption(answer.headline, answer.summary.words, answer.summary.plain, aside)

    def _whence(self, turn: Turn) -> str:
        if turn.card is None:
            if self.topic is not Mix.MISTAKES:
                return "" if self._tried else "Only what can be worked out counts, not luck."
            if self._supply.has_resting:
                return "A mixed puzzle, before one that you missed comes back."
            return "No mistakes are waiting today, so this is a mixed puzzle."
        if turn.card.answers:
            return "You have met this one before, another way round."
        day = time.strftime("%Y-%m-%d", time.localtime(turn.card.played))
        return f"From your game of {day}."

    # Moves

    @property
    def takes_moves(self) -> bool:
        """After a miss a click does nothing, so that a quick hand does not lose the reason."""
        return self.turn is not None and (self._answer is None or self._answer.is_right)

    def open(self, cell: Cell | None) -> None:
        if cell is not None and self._is_asking():
            self._try([cell])

    def chord(self, cell: Cell) -> None:
        if self._is_asking():
            around = self.scene().field.block(cell)
            if self._tile(cell) == sum(self._tile(near) == FLAG for near in around):
                self._try(around)

    def mark(self, cell: Cell, question_marks: bool) -> None:
        """A flag is only a note to think with, and is not judged."""
        if self.turn is not None and self._answer is None and self._tile(cell) >= COVERED:
            index = self.turn.puzzle.field.index_of(cell)
            self._tiles[index] = COVERED if self._tiles[index] == FLAG else FLAG
            self.cue = Cue(cell)

    def _tile(self, cell: Cell) -> int:
        return self._tiles[self.scene().field.index_of(cell)]

    def _is_asking(self) -> bool:
        """Whether a click is an answer. On a solved puzzle it goes on to the next."""
        if not self.takes_moves or self._is_echo():
            return False
        if self._answer is not None:
            self._next()
            return False
        return True

    def _is_echo(self) -> bool:
        return self.host.now() - self._since < _ECHO_SECONDS

    def _try(self, cells: list[Cell]) -> None:
        cells = [cell for cell in cells if self._tile(cell) == COVERED]
        if not cells or self.turn is None:
            return
        puzzle, ms = self.turn.puzzle, round((self.host.now() - self._since) * 1000)
        self.advisor.dismiss()
        self._answer, self._since = judge(puzzle, cells), self.host.now()
        if not self._answer.is_right:
            self._count(None)
            return
        if self._is_counted:
            self._answer = self._answer._replace(headline="Right, with a hint.")
        else:
            self._answer = self._answer._replace(headline=f"Right, in {ms / 1000:.1f}\xa0s.")
            self._count(ms)
        if puzzle.idea is not Idea.GUESS:  # The best guess is right even where it is a mine.
            opened = Play(puzzle.board, [Move(0, Verb.OPEN, cell) for cell in cells]).tiles
            both = zip(self._tiles, opened, strict=True)
            self._tiles = bytearray(new if new < COVERED else old for old, new in both)
            self.cue = Cue(cells[0])

    def _count(self, ms: int | None) -> None:
        if self.turn is not None and not self._is_counted:
            self._is_counted = True
            self._tried += 1
            self._solved += ms is not None
            self._outcome = _outlook(self._supply.record(self.turn, ms))

    def _hint(self) -> None:
        assert self.turn is not None
        self._count(None)
        self.advisor.hint(self.turn.puzzle.position, None)

    def _prove(self) -> None:
        assert self._answer is not None
        step = 0 if self._step is None else self._step + 1
        self._step = step if step < len(self._answer.proof) else None

    def _go_on(self) -> None:
        if not self._is_echo():
            self._next()

    def _next(self) -> None:
        self.advisor.dismiss()
        self.turn, self._answer, self._step, self._is_counted = None, None, None, False
        self._take()
        if self.turn is None:
            self._supply.work(_AT_ONCE_SECONDS)
            self._take()

    def _take(self) -> None:
        self.turn = self._supply.take()
        if self.turn is not None:
            self._tiles = bytearray(self.turn.puzzle.position.tiles)
            self._since, self.cue = self.host.now(), NEW_GAME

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


def _outlook(card: Card | None) -> str:
    if card is None:
        return ""
    if card.is_learned:
        return "Solved on separate days: it will not come back."
    return "It returns on another day." if card.days_solved else "This one will come back."
