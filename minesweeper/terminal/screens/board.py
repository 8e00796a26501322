"""The screen on which a game is played."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.controller.live_game import LiveGame
from minesweeper.core.field import Cell
from minesweeper.store.settings import ANONYMOUS
from minesweeper.terminal.console.abilities import Abilities
from minesweeper.terminal.console.events import SELECT, Button
from minesweeper.terminal.drawing.board_view import BoardView, Scene, touches_number
from minesweeper.terminal.drawing.canvas import Box, Canvas
from minesweeper.terminal.drawing.cells import MINE_SIGN, SAFE_SIGN, percent
from minesweeper.terminal.drawing.entry import Entry
from minesweeper.terminal.drawing.style import BAD, FAINT, GOOD, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import ARROWS, Key, Screen, Screens
from minesweeper.terminal.screens.rules import RulesScreen
from minesweeper.terminal.words import explanation, game_name

_WORK_SECONDS = 0.02
_LONGEST_NAME = 32
_NAME_LABEL = "Your name: "
_ALIASES = {"enter": " ", "f": "q", "f1": "?", "f2": "n", "f3": "r", "ctrl+y": "y", "ctrl+z": "u"}

_OPEN, _FLAG = Key("Space", "open", " "), Key("Q", "flag", "q")
_HINT, _ODDS = Key("H", "hint", "h"), Key("O", "odds", "o")
_UNDO, _REDO = Key("U", "undo", "u"), Key("Y", "redo", "y")
_NEW, _RETRY = Key("N", "new", "n"), Key("R", "retry", "r")
_PAUSE, _HELP = Key("P", "pause", "p"), Key("?", "help", "?")
_MENU = Key("Esc", "menu", "escape")


class GameScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._view = BoardView(self.controller.field)
        self._view.cursor = self.controller.play.last_cell or self._view.cursor
        self._name: Entry | None = None
        self._goes_on = False  # Whether the clock starts again when this screen comes back.
        self._saved_second = 0

    @property
    def game(self) -> LiveGame:
        return self.controller.game

    @property
    def view(self) -> BoardView:
        """The cursor keeps its place from one game to the next of the same size."""
        if self._view.field != self.controller.field:
            self._view = BoardView(self.controller.field)
        return self._view

    # Time

    def enter(self) -> None:
        if self._goes_on:
            self.game.resume()

    def leave(self) -> None:
        self._goes_on = not self.game.paused
        self.controller.stop_dealing()
        self.game.pause()

    @property
    def seconds_to_work(self) -> float | None:
        if self.controller.busy:
            return 0
        ms = self.game.ms_to_tick
        return None if ms is None else ms / 1000

    def work(self) -> None:
        if self.controller.busy:
            self.controller.work(_WORK_SECONDS)
        if (second := self.game.ms // 1000) != self._saved_second:
            self._saved_second = second
            self.game.save()

    # Input

    def takes_text(self) -> bool:
        return self._name_entry() is not None

    def press(self, key: str) -> None:
        controller = self.controller
        if name := self._name_entry():
            self._type_name(name, key)
        elif controller.too_dense:
            if key in ("c", "enter"):
                controller.deal_classic()
            elif key == "escape":
                controller.stop_dealing()
        elif action := self._actions().get(_ALIASES.get(key, key)):
            self.screens.notices.clear()
            action()
        elif not self.game.paused:
            self.view.steer(key)

    def click(self, x: int, y: int, button: Button) -> None:
        if self._name_entry() or self.controller.too_dense:
            return
        if self.view.face.holds(x, y) and button is Button.LEFT:
            self.press("n")
        elif cell := self.view.cell_at(x, y):
            self._click_cell(cell, button)

    def _click_cell(self, cell: Cell, button: Button) -> None:
        if self.game.paused:
            self.game.resume()
            return
        self.view.point_at(cell)
        if button is Button.MIDDLE:
            self.controller.chord(cell)
        else:
            self.press("q" if button is Button.RIGHT else " ")

    def _actions(self) -> dict[str, Callable[[], object]]:
        controller, cell = self.controller, self.view.cursor
        always: dict[str, Callable[[], object]] = {
            "n": controller.new_game,
            "r": controller.retry,
            "?": lambda: self.screens.push(RulesScreen(self.screens)),
            "escape": self._go_to_menu,
        }
        if self.game.paused:
            return always | dict.fromkeys(("p", *SELECT), self.game.resume)
        return always | {
            " ": lambda: controller.open_or_chord(cell),
            "q": lambda: controller.mark(cell, question_marks=False),
            "h": controller.hint,
            "o": self._toggle_odds,
            "u": controller.undo,
            "y": controller.redo,
            "p": self.game.pause,
        }

    def _toggle_odds(self) -> None:
        self._close_hint()
        self.controller.toggle_odds()

    def _go_to_menu(self) -> None:
        self._close_hint()
        self.screens.pop()

    def _close_hint(self) -> None:
        if not self.controller.play.is_over:  # A verdict stays.
            self.controller.advisor.dismiss()

    def _name_entry(self) -> Entry | None:
        if self.game.new_best is None:
            self._name = None
        elif self._name is None:
            last = self.controller.store.settings.name
            self._name = Entry("" if last == ANONYMOUS else last, _LONGEST_NAME)
        return self._name

    def _type_name(self, entry: Entry, key: str) -> None:
        if key not in ("enter", "escape"):
            entry.press(key)
            return
        store = self.controller.store
        self.controller.name_best(entry.text if key == "enter" else store.settings.name)
        self.controller.advisor.say(f"It is in the best times, as {store.settings.name}.")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        below = self.view.draw(canvas, self._scene(), self._message(canvas.abilities))
        if name := self._name_entry():
            room = min(_LONGEST_NAME + 1, canvas.width - len(_NAME_LABEL) - 2)
            line = canvas.centre(below - 1, [(_NAME_LABEL + " " * room, PLAIN)])
            name.draw(canvas, Box(line.x + len(_NAME_LABEL), line.y, room, 1))
        self.draw_keys(canvas, self._keys())

    def _scene(self) -> Scene:
        controller = self.controller
        # The odds give way to a hint, whose marks would be lost among theirs.
        odds = {} if controller.highlights else controller.advisor.odds
        caption = game_name(controller.table, controller.field)
        if odds and not self.game.paused:
            chance = odds.get(self.view.cursor)
            caption = f"Risk at the cursor {'-' if chance is None else percent(chance):>4}"
        return Scene(
            controller.field,
            None if self.game.paused else controller.play.picture(),
            controller.counter,
            self.game.seconds,
            controller.play.status,
            caption,
            controller.highlights,
            odds,
        )

    def _message(self, abilities: Abilities) -> list[Line]:
        controller, alerts = self.controller, self.screens.alerts
        if self.game.paused:
            return [[("The clock is stopped.", FAINT)], *alerts]
        if controller.too_dense:
            offer = "Play a classic board instead? It may need a guess."
            return [[(controller.too_dense, WARNING)], [(offer, PLAIN)]]
        advice = controller.message
        lines = [*self._ending(), explanation(advice.text, advice.plain, abilities)]
        if controller.advisor.odds and not controller.advisor.is_advising:
            lines.append([(self._odds_legend(), FAINT)])
        if best := self.game.new_best:
            level = game_name(best.table, controller.field)
            praise = f"A best time: number {best.rank} for {level}."
            return [*lines, *alerts, [(praise, STRONG)], [(_NAME_LABEL, PLAIN)]]
        return [*lines, *alerts]

    def _ending(self) -> list[Line]:
        play = self.controller.play
        if not play.is_over:
            return []
        headline = self.controller.headline, GOOD if play.status == "won" else BAD
        return [[headline], [(self.game.figures_text, FAINT)]]

    def _odds_legend(self) -> str:
        play, odds = self.controller.play, self.controller.advisor.odds
        legend = f"{SAFE_SIGN} is safe and {MINE_SIGN} is a mine."
        for cell, chance in odds.items():
            if 0 < chance < 1 and not touches_number(play.field, play.tiles, cell):
                return f"{legend} Each cell that touches no number has {percent(chance)}."
        return legend

    def _keys(self) -> list[Key]:
        controller, play = self.controller, self.controller.play
        if self._name_entry():
            return [Key("Enter", "save the name", "enter"), Key("Esc", "skip", "escape")]
        if controller.too_dense:
            return [Key("C", "classic board", "c"), Key("Esc", "cancel", "escape")]
        if self.game.paused:
            return [Key("P", "go on", "p"), _NEW, _RETRY, _HELP, _MENU]
        if play.is_over:
            return [_NEW._replace(does="new game"), _RETRY, _UNDO, _HELP, _MENU]
        if play.first_click is None:
            return [ARROWS, _OPEN, _FLAG, _HINT, _ODDS, _HELP, _MENU]
        hint = _HINT._replace(does="more") if controller.message.has_more else _HINT
        redo = [_REDO] if play.can_redo else []
        return [_OPEN, _FLAG, hint, _ODDS, _UNDO, *redo, _PAUSE, _NEW, _RETRY, _HELP, _MENU]
