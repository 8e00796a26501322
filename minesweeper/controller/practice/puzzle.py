"""Show a set of puzzles one after another, and time and count the answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random

from minesweeper.coach.puzzles.puzzle import SIDE
from minesweeper.coach.puzzles.repeats import RepeatPuzzle
from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.practice.attempt import Attempt
from minesweeper.controller.practice.puzzle_notes import game_note, return_note, source_note
from minesweeper.controller.practice.puzzle_queue import NextPuzzle, PuzzleQueue
from minesweeper.controller.practice.puzzle_set import PuzzleSet
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Face, Scene
from minesweeper.core.rules.field import LEVELS, Cell, Field
from minesweeper.core.rules.tiles import COVERED, Highlight
from minesweeper.core.text.plain_text import sentence
from minesweeper.core.text.rich_text import text_of
from minesweeper.language import _, ngettext, pgettext

# A puzzle that is made within this time appears in the first frame, without a blank board first.
_FIRST_WORK_SECONDS = 0.08
# A click this soon after a new puzzle or a verdict is the second half of a double click.
_DOUBLE_CLICK_SECONDS = 0.25
_BLANK = Scene(Field(SIDE, SIDE, 0), bytes([COVERED]) * SIDE**2, 0, timer_hidden=True)


class PuzzleActivity(Activity):
    """The screen on which the player solves sets of puzzles on one topic."""

    theme_field = LEVELS["beginner"]

    def __init__(self, host: ActivityHost, topic: Topic, random: Random | None = None) -> None:
        super().__init__(host)
        self.topic = topic
        # The puzzle on screen. It is None while that is being made, and at the end of a set.
        self.current: NextPuzzle | None = None
        self._attempt: Attempt | None = None
        self._queue = PuzzleQueue(host.store, topic, random or Random())
        self._return_note = ""
        self._last_scene = _BLANK  # The last puzzle stays in view above the summary of its set.
        self._since = 0.0  # When the puzzle appeared, or was answered.
        self._hidden_at: float | None = None
        self._start_set()

    @property
    def name(self) -> str:
        """How many puzzles are left. It must fit the frame of a 9×9 board in a terminal."""
        if self._set.is_complete:
            return _("Puzzles")
        left = self._set.left
        return ngettext("{count} puzzle left", "{count} puzzles left", left).format(count=left)

    @property
    def title(self) -> str:
        return _("Puzzles: {topic}").format(topic=self.topic.label)

    @property
    def caption_lines(self) -> int:
        return 8

    @property
    def _shows_set_summary(self) -> bool:
        return self._set.is_complete and self._attempt is None

    def retranslate(self) -> None:
        super().retranslate()
        self._return_note = ""
        if self._attempt is not None:
            self._attempt.retranslate()

    def scene(self) -> Scene:
        if self._attempt is None:
            return self._last_scene if self._set.is_complete else _BLANK
        scene = self._attempt.scene()
        if (cell := self._cell_played_in_game()) is not None:
            return scene._replace(clicks={cell: Highlight.MOVE, **scene.clicks})
        return scene

    def caption(self) -> Caption:
        if self._shows_set_summary:
            buttons = Command.NEXT, Command.CHOOSE_PUZZLES, Command.BACK
            # Without a status, the window would become narrower than it was for the puzzles.
            # Translators: The set is finished. This stands beside three buttons, so keep it short.
            status = pgettext("puzzle set", "Done")
            return self._set.summary()._replace(buttons=buttons, status=status)
        # Only three buttons fit under a Beginner board.
        last = Command.REVIEW if self._repeat_to_review() else Command.BACK
        caption = self._caption_text()._replace(
            buttons=(Command.HINT, Command.NEXT, last), status=self._status
        )
        if remark := self.advisor.advice:
            return caption._replace(aside=text_of(remark.words))
        return caption

    def actions(self) -> Actions:
        if self._shows_set_summary:
            return {Command.NEXT: Action(self._start_set, label=_("Another Set"))}
        if (attempt := self._attempt) is None:
            return {}
        if attempt.answer is None:
            hint, skip = Action(partial(self._hint, attempt)), Action(self._skip, label=_("Skip"))
            return {Command.HINT: hint, Command.NEXT: skip}
        next_label = pgettext("puzzles", "Finish") if self._set.is_complete else _("Next")
        actions = {
            Command.HINT: Action(attempt.next_proof_step, label=attempt.more_label),
            Command.NEXT: Action(self._next, label=next_label),
            Command.OPEN: Action(self._go_on, label=next_label),
        }
        if repeat := self._repeat_to_review():
            actions[Command.REVIEW] = Action(partial(self._review, repeat))
        return actions

    def suggestions(self) -> list[Command]:
        if self._shows_set_summary:
            return [Command.NEXT, Command.CHOOSE_PUZZLES]
        if self._attempt and self._attempt.answer:
            review = [Command.REVIEW] if self._repeat_to_review() else []
            return [Command.OPEN, Command.HINT, *review]
        return [Command.OPEN, Command.MARK, Command.HINT, Command.NEXT, Command.CHOOSE_PUZZLES]

    @property
    def face_command(self) -> Command:
        return Command.NEXT

    # Text

    @property
    def _status(self) -> str:
        left = self._set.left
        # Translators: This many puzzles are left. It stands beside three buttons, so keep it short.
        return ngettext("{count} left", "{count} left", left).format(count=left)

    def _caption_text(self) -> Caption:
        current, attempt = self.current, self._attempt
        if current is None or attempt is None:
            if self._queue.is_searching:
                return Caption(aside=_("Looking through your games…"))
            return Caption(aside=_("Making a puzzle…"))
        if (answer := attempt.answer) is None:
            return attempt.question(self.host.keys, self._source_note(current))
        cell, note = self._cell_played_in_game(), self._return_note
        if current.repeat is not None and cell is not None:
            note = game_note(current.puzzle, current.repeat, cell, cell == answer.wrong_cell)
        return attempt.verdict(answer, self.host.keys, note)

    def _source_note(self, current: NextPuzzle) -> str:
        """Say where the puzzle comes from, or what counts, if the player might wonder."""
        if current.repeat is not None:
            return source_note(current.repeat)
        if self.topic is Mix.MISTAKES:
            if self._queue.repeats.has_waiting:
                return _("This is a mixed puzzle. One of your mistakes comes back soon.")
            return _("No mistakes are waiting today, so this is a mixed puzzle.")
        if current.puzzle.takes_one_click:
            return ""
        if current.puzzle.obvious_mines and not current.puzzle.has_flags:
            return _("This one has no flags. You need not flag the obvious mines.")
        return "" if self._set.answered else _("Only what can be worked out counts, not luck.")

    # The game that a mistake comes from

    def _cell_played_in_game(self) -> Cell | None:
        """Return the cell of the game's mistake, while the verdict on its puzzle is shown."""
        if self.current and self.current.repeat and self._attempt and self._attempt.shows_summary:
            return self.current.repeat.mistaken_cell()
        return None

    def _repeat_to_review(self) -> RepeatPuzzle | None:
        """Return the repeat on screen, if it is answered and comes from a game."""
        if self.current and self.current.repeat and self._attempt and self._attempt.answer:
            return self.current.repeat if self.current.repeat.game else None
        return None

    def _review(self, repeat: RepeatPuzzle) -> None:
        from minesweeper.controller.review.series import GameToReview, SeriesActivity

        game = GameToReview(partial(self.host.store.history.replay, repeat.game), repeat.move)
        try:
            self.host.push(SeriesActivity(self.host, [game]))
        except ValueError as refusal:
            self.advisor.say(sentence(refusal))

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
        if (attempt := self._attempt) is not None:
            self._move(attempt, cell, partial(attempt.mark, cell))

    def _click(self, at: Cell, cells: list[Cell]) -> None:
        """Take a click as a move, or go on to the next puzzle if this one is solved."""
        attempt = self._attempt
        if attempt is None or not self.takes_moves or self._is_double_click():
            return
        if attempt.answer is None:
            self._move(attempt, at, partial(attempt.open, cells))
        else:
            self._next()

    def _move(self, attempt: Attempt, at: Cell, move: Callable[[], bool]) -> None:
        """Make a move, and count the answer if the move ends the puzzle."""
        ms = round((self.host.now() - self._since) * 1000)
        if not move():
            return
        self.advisor.dismiss()
        if attempt.answer is None:
            self.trigger = AnimationTrigger(at)
            return
        # The last move is not animated, as confetti would cover what the explanation points to.
        attempt.ms, self._since, self.trigger = ms, self.host.now(), None
        self._count(attempt, ms if attempt.answer.is_right else None)

    def _is_double_click(self) -> bool:
        return self.host.now() - self._since < _DOUBLE_CLICK_SECONDS

    def _count(self, attempt: Attempt, ms: int | None) -> None:
        """Count and store an answer, unless a hint has already counted it as a miss."""
        if self.current is not None and not attempt.had_hint:
            self._set.count(attempt.puzzle.kind, ms is not None)
            self._return_note = return_note(self._queue.record(self.current, ms))

    def _hint(self, attempt: Attempt) -> None:
        self._count(attempt, None)
        attempt.next_hint()

    # From one puzzle to the next

    def _start_set(self) -> None:
        self._set = PuzzleSet(self._queue.results)
        self._queue.start_set()
        self._next()

    def _go_on(self) -> None:
        if not self._is_double_click():
            self._next()

    def _skip(self) -> None:
        if self.current is not None:
            self._queue.skip(self.current)
        self._next()

    def _next(self) -> None:
        self.advisor.dismiss()
        if self._attempt is not None:
            face = Face.COOL if self._set.is_perfect else Face.HAPPY
            self._last_scene = self._attempt.plain_scene()._replace(face=face)
        self.current = self._attempt = None
        self._take()
        if self.busy:
            self._queue.work(_FIRST_WORK_SECONDS)
            self._take()

    def _take(self) -> None:
        if not self._set.is_complete and (current := self._queue.take()):
            self.current, self._attempt = current, Attempt(current.puzzle)
            self._since, self.trigger = self.host.now(), NEW_GAME

    # Time

    @property
    def busy(self) -> bool:
        return self.current is None and not self._set.is_complete

    @property
    def ms_to_wake(self) -> int | None:
        return 0 if self.busy or self._queue.has_work else None

    def wake(self) -> None:
        self._queue.work(WORK_SECONDS)
        if self.current is None:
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
