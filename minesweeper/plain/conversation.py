"""This module carries out the typed commands on the controller, and gives each its answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from minesweeper.controller.activity import Activity
from minesweeper.controller.controller import Controller
from minesweeper.controller.game.activity import GameActivity
from minesweeper.controller.game.caption import why_no_best_time
from minesweeper.controller.input.commands import Command
from minesweeper.controller.scene import Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED, QUESTION
from minesweeper.language import _
from minesweeper.plain import answers
from minesweeper.plain.commands import NotUnderstood, Request, Word, parse, words_of
from minesweeper.plain.reading import (
    cell_text,
    grouped_lines,
    neighbours_of,
    next_number,
    row_text,
    tile_at,
)

_YES, _NO = "yes", "no"
_MOVES = Word.OPEN, Word.FLAG, Word.CHORD


class Conversation:
    """A conversation answers one line at a time. Every answer is complete when it is returned."""

    def __init__(self, controller: Controller) -> None:
        self.is_open = True
        self._controller = controller
        self._last_found: Cell | None = None  # The number that `next` gave last.
        self._asked_for: tuple[Scene, Cell] | None = None  # The open that led to a question.

    def greet(self) -> list[str]:
        """Return the lines to print at the start."""
        self._wait_for_solver()
        lines = list(answers.introduction(self._activity))
        if isinstance(self._activity, GameActivity) and self._activity.game.paused:
            lines.append(_("This is your saved game. Its clock starts with your next command."))
        lines.append(_("Type {help} for the commands.").format(help=Word.HELP.text))
        return self._finished(lines)

    def answer(self, line: str) -> list[str]:
        """Carry out a typed line, and return the lines to print. A blank line gets none."""
        words = words_of(line)
        if not words:
            return []
        if self._activity.question and words in ([_YES], [_YES[0]]):
            return self._finished(self._accept())
        if question := self._activity.question:
            question.decline()
            if words == [_NO]:
                return [_("Nothing was opened.")]
        try:
            request = parse(words, self._scene.field)
        except NotUnderstood as advice:
            return [str(advice)]
        if request.word not in (Word.HELP, Word.QUIT):
            self._activity.resume()
        return self._finished(self._carry_out(request))

    @property
    def _activity(self) -> Activity:
        return self._controller.activity

    @property
    def _scene(self) -> Scene:
        return self._activity.scene()

    def _finished(self, lines: Iterable[str]) -> list[str]:
        """Return the lines that are not empty, and after them any new problem with stored data."""
        return [*filter(None, lines), *self._controller.store.take_notices()]

    def _carry_out(self, request: Request) -> Iterable[str]:
        word, cell = request
        if word in _MOVES and not self._activity.takes_moves:
            return [self._game_is_over()]
        handlers: dict[Word, Callable[[], Iterable[str]]] = {
            Word.OPEN: lambda: self._open(cell),
            Word.FLAG: lambda: self._flag(cell),
            Word.CHORD: lambda: self._chord(cell),
            Word.AROUND: lambda: self._around(cell),
            Word.ROW: lambda: [row_text(self._scene, cell[1])],
            Word.NEXT: self._next,
            Word.BOARD: self._board,
            Word.STATUS: lambda: answers.status(self._activity),
            Word.HINT: self._hint,
            Word.UNDO: self._undo,
            Word.NEW: self._new,
            Word.REVIEW: self._review,
            Word.HELP: _help,
            Word.QUIT: self._quit,
        }
        return handlers[word]()

    def _run(self, command: Command) -> bool:
        """Run one of the controller's commands to its end. Return False if it is not available."""
        action = self._controller.actions().get(command)
        if action is not None:
            action.run()
            self._wait_for_solver()
        return action is not None

    def _wait_for_solver(self) -> None:
        while self._activity.busy:
            self._activity.wake()

    def _game_is_over(self) -> str:
        text = _("The game is over. Type {new}, {undo} or {review}.")
        return text.format(new=Word.NEW.text, undo=Word.UNDO.text, review=Word.REVIEW.text)

    # Moves

    def _open(self, cell: Cell) -> Iterable[str]:
        self._wait_for_solver()  # A position to study answers with the odds.
        before = self._scene
        self._activity.open(cell)
        if tile_at(before, cell) != COVERED:
            return answers.why_not_opened(before, cell)
        return self._after_open(before, cell)

    def _after_open(self, before: Scene, cell: Cell) -> Iterator[str]:
        self._wait_for_solver()
        if question := self._activity.question:
            self._asked_for = before, cell
            yield from question.text.splitlines()
            yield _("Type {yes} or {no}.").format(yes=_YES, no=_NO)
        else:
            yield from answers.opened(before, self._scene, [cell])
            yield from answers.after_move(self._activity)

    def _accept(self) -> Iterable[str]:
        """Agree to a simpler mode, after no board could be found for the first click."""
        assert self._activity.question and self._asked_for
        self._activity.question.accept()
        return self._after_open(*self._asked_for)

    def _flag(self, cell: Cell) -> Iterator[str]:
        scene = self._scene
        if scene.tiles[scene.field.index_of(cell)] == QUESTION:
            self._activity.mark(cell, question_marks=False)  # This only clears the cell.
        self._activity.mark(cell, question_marks=False)
        yield cell_text(self._scene, cell)
        if tile_at(scene, cell) < COVERED:
            yield _("It is open already.")
        elif self._scene.tiles == scene.tiles:
            yield answers.remark(self._activity)

    def _chord(self, cell: Cell) -> Iterator[str]:
        if not isinstance(self._activity, GameActivity):
            yield _("This position does not tell where its mines are, so nothing can be opened.")
            return
        before = self._scene
        self._activity.chord(cell)
        self._wait_for_solver()
        if self._scene.tiles == before.tiles:
            yield from answers.why_no_chord(before, cell)
            return
        covered = [near for near in neighbours_of(before, cell) if tile_at(before, near) == COVERED]
        yield from answers.opened(before, self._scene, covered)
        yield from answers.after_move(self._activity)

    # Reading the board

    def _around(self, cell: Cell) -> list[str]:
        scene = self._scene
        return [cell_text(scene, cell), *grouped_lines(scene, neighbours_of(scene, cell))]

    def _next(self) -> list[str]:
        scene = self._scene
        cell = self._last_found = next_number(scene, self._last_found)
        if cell is None:
            return [_("No number has a covered neighbour without a flag.")]
        closed = [near for near in neighbours_of(scene, cell) if tile_at(scene, near) >= COVERED]
        return [cell_text(scene, cell), *grouped_lines(scene, closed)]

    def _board(self) -> list[str]:
        scene = self._scene
        return [row_text(scene, y) for y in range(scene.field.height)]

    # Other commands

    def _hint(self) -> Iterator[str]:
        activity, note = self._activity, self._help_note()
        if start := answers.where_to_start(activity):
            yield start
        elif not activity.takes_moves:
            yield self._game_is_over()
        elif self._run(Command.HINT) and (advice := activity.advisor.advice):
            yield answers.advice_text(advice)
            if self._help_note() != note:
                yield self._help_note()
            if advice.has_more:
                yield _("Type {hint} for more.").format(hint=Word.HINT.text)
        else:
            yield _("It is finished: every covered cell is a mine.")

    def _undo(self) -> Iterator[str]:
        activity, note = self._activity, self._help_note()
        cell = activity.play.last_cell if isinstance(activity, GameActivity) else None
        if not self._run(Command.UNDO):
            yield _("There is no move to take back.")
        elif self._activity is not activity or cell is None:
            yield _("Your last game is back.")
            yield from answers.introduction(self._activity)
        else:
            yield cell_text(self._scene, cell)
            yield _("The move was taken back.")
            if self._help_note() != note:
                yield self._help_note()

    def _help_note(self) -> str:
        """Return why the game can set no best time, if it cannot."""
        activity = self._activity
        return why_no_best_time(activity.game) if isinstance(activity, GameActivity) else ""

    def _new(self) -> Iterator[str]:
        self._run(Command.NEW)
        self._last_found = None
        if advice := self._activity.advisor.advice:  # A game may have waited under the last one.
            yield answers.advice_text(advice)
        activity = self._activity
        yield from answers.introduction(activity)
        if isinstance(activity, GameActivity) and activity.give_up_earlier:
            yield _("Type {undo} to get your last game back.").format(undo=Word.UNDO.text)

    def _review(self) -> Iterable[str]:
        from minesweeper.plain.review import review_lines

        activity, store = self._activity, self._controller.store
        if isinstance(activity, GameActivity) and activity.play.is_over:
            return review_lines(activity.game.record, store)
        if self._controller.last_game is None:
            return [_("There is nothing to review until a game has ended.")]
        return review_lines(self._controller.last_game, store)

    def _quit(self) -> list[str]:
        self.is_open = False
        return []


def _help() -> list[str]:
    goal = _(
        "Open every cell that has no mine. A number tells how many mines are in the cells around "
        "it."
    )
    return [goal, *(word.help_line for word in Word)]
