"""This screen shows the controller's activity: a game, a review, a lesson or a puzzle."""

from __future__ import annotations

from functools import partial

from minesweeper.controller.input.commands import (
    CURSOR_STEPS,
    LEVEL_COMMANDS,
    Action,
    Actions,
    Command,
)
from minesweeper.controller.player_name import name_label, stored_name
from minesweeper.controller.scene import Caption, Face, Scene, odds_text
from minesweeper.core.rules.field import Cell
from minesweeper.language import NO_VALUE, _, pgettext
from minesweeper.store.ini.settings import ANONYMOUS
from minesweeper.terminal.console.events import MouseButton
from minesweeper.terminal.drawing.board_view import BoardView
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.cells import MINE_SIGN, SAFE_SIGN
from minesweeper.terminal.drawing.entry import Entry
from minesweeper.terminal.drawing.style import BAD, FAINT, GOOD, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line, pad_left, width
from minesweeper.terminal.screens.base import (
    Key,
    Screen,
    Screens,
    enter_key,
    escape_key,
    in_key_line,
)
from minesweeper.terminal.screens.review import ReviewLayout

_LONGEST_NAME = 32
_NEW_GAMES = (Command.NEW, *LEVEL_COMMANDS.values())
_HEADLINES = {Face.COOL: GOOD, Face.DEAD: BAD}


class BoardScreen(Screen):
    """The screen stays open until the player leaves the activity that it was opened for."""

    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self.opened_at = self.controller.depth
        self._view = BoardView(self.controller.activity.scene().field)
        if not self.opened_at:
            self._view.cursor = self.controller.main_game.play.last_cell or self._view.cursor
        self._name: Entry | None = None
        self._review = ReviewLayout()
        self._wake_at = 0.0

    @property
    def view(self) -> BoardView:
        """Return the board's view. It is kept, with its cursor, until the board's size changes."""
        field = self.controller.activity.scene().field
        if self._view.field[:2] != field[:2]:
            self._view = BoardView(field)
        return self._view

    # Time

    def enter(self) -> None:
        self.controller.resume_after_hiding()

    def leave(self) -> None:
        self.controller.pause_while_hidden()

    @property
    def seconds_to_work(self) -> float | None:
        ms = self.controller.activity.ms_to_wake
        return None if ms is None else ms / 1000

    def work(self) -> None:
        now = self.controller.now()
        if self.seconds_to_work == 0 or now >= self._wake_at:
            self.controller.activity.wake()
            self._wake_at = now + (self.seconds_to_work or 0)
        self._wake_at = min(self._wake_at, now + (self.seconds_to_work or 0))

    # Input

    def takes_text(self) -> bool:
        return self._name_entry() is not None

    def press(self, key: str) -> None:
        if name := self._name_entry():
            self._type_name(name, key)
        elif question := self.controller.activity.question:
            if key in ("c", "enter", "escape"):
                (question.decline if key == "escape" else question.accept)()
        else:
            self.press_command(key)

    def run(self, command: Command) -> bool:
        depth = self.controller.depth
        if not super().run(command):
            return False
        if command not in CURSOR_STEPS:
            self.screens.notices.clear()
        if command is not Command.SUMMARY:
            self._review.close_page()  # The board shows what the command did.
        if self.controller.depth < min(depth, self.opened_at):
            self.opened_at = self.controller.depth
            if command not in _NEW_GAMES:
                self.screens.pop()
        return True

    def actions(self) -> Actions:
        activity, view, actions = self.controller.activity, self.view, Actions()
        if activity.takes_moves:
            actions = {c: Action(partial(view.steer, step)) for c, step in CURSOR_STEPS.items()}
            actions[Command.OPEN] = Action(partial(activity.open_or_chord, view.cursor))
            actions[Command.MARK] = Action(partial(activity.mark, view.cursor, False))
        elif activity.review_model():
            actions = self._review.actions()
        actions = self.screens.pages | actions | self.controller.actions()
        if not self.controller.depth:
            actions[Command.BACK] = Action(self.screens.pop, label=pgettext("terminal", "Menu"))
        return actions

    def click(self, x: int, y: int, button: MouseButton) -> None:
        if self._name_entry() or self.controller.activity.question:
            return
        if self.view.face.holds(x, y) and button is MouseButton.LEFT:
            self.run(self.controller.activity.face_command)
        elif cell := self.view.cell_at(x, y):
            self._click_cell(cell, button)

    def _click_cell(self, cell: Cell, button: MouseButton) -> None:
        activity = self.controller.activity
        if activity.scene().paused:
            activity.resume()
        elif activity.takes_moves:
            self.view.point_at(cell)
            if button is MouseButton.MIDDLE:
                activity.chord(cell)
            else:
                self.run(Command.MARK if button is MouseButton.RIGHT else Command.OPEN)

    def _name_entry(self) -> Entry | None:
        """Return the entry for the player's name while a new best time waits for one."""
        if self.controller.new_best is None:
            self._name = None
        elif self._name is None:
            last = self.controller.store.settings.name
            self._name = Entry("" if last == ANONYMOUS else last, _LONGEST_NAME)
        return self._name

    def _type_name(self, entry: Entry, key: str) -> None:
        if key in ("enter", "escape"):
            settings = self.controller.store.settings
            self.controller.name_best_time(
                stored_name(entry.text) if key == "enter" else settings.name
            )
            text = _("It is in the best times, as {name}.").format(name=name_label(settings.name))
            self.controller.activity.advisor.say(text)
        else:
            entry.press(key)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        activity, caption = self.controller.activity, self.controller.activity.caption()
        scene = activity.scene()
        if scene.highlights:  # A hint's marks would be lost among those of the odds.
            scene = scene._replace(odds={})
        title = activity.name
        if scene.odds:
            risk = pad_left(odds_text(scene, self.view.cursor) or NO_VALUE, 4)
            title = _("Risk at the cursor {risk}").format(risk=risk)
        if model := activity.review_model():
            notes = self._message(canvas, scene, Caption())
            self._review.draw(canvas, self.view, scene, title, model, notes)
            self.draw_keys(canvas, self._keys())
            return
        lines = self._message(canvas, scene, caption)
        below = self.view.draw(canvas, scene, title, lines)
        if name := self._name_entry():
            label = canvas.abilities.spell(_("Your name:")) + " "
            room = min(_LONGEST_NAME + 1, canvas.width - width(label) - 2)
            line = canvas.centre(below - 1, [(label + " " * room, PLAIN)])
            name.draw(canvas, ScreenArea(line.x + width(label), line.y, room, 1))
        self.draw_keys(canvas, self._keys())

    def _message(self, canvas: Canvas, scene: Scene, caption: Caption) -> list[Line]:
        """Return the paragraphs that go under the board."""
        activity = self.controller.activity
        if activity.question:
            return [[(part, WARNING)] for part in activity.question.text.split("\n") if part]
        words = canvas.rich_line(caption.words, caption.plain)
        lines = [[(caption.headline, _HEADLINES.get(scene.face, STRONG))], words]
        if scene.odds:
            legend = _("{safe_sign} is safe and {mine_sign} is a mine.")
            lines.append([(legend.format(safe_sign=SAFE_SIGN, mine_sign=MINE_SIGN), FAINT)])
        lines += [[(part, FAINT)] for part in caption.aside.split("\n")]
        lines += [[(caption.warning, WARNING)], *self.screens.alerts]
        if self.takes_text():
            lines.append([(_("Your name:"), PLAIN)])  # `draw` puts the entry over this line.
        return lines

    def _keys(self) -> list[Key]:
        activity = self.controller.activity
        if self._name_entry():
            return [
                enter_key(pgettext("key line", "save the name")),
                escape_key(pgettext("key line", "skip")),
            ]
        if activity.question:
            accept = Key("C", in_key_line(activity.question.accept_label), "c")
            return [accept, escape_key(pgettext("key line", "cancel"))]
        return self.keys_of([*activity.suggestions(), Command.HOW_TO_PLAY, Command.BACK])
