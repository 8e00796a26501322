"""The main menu."""

from __future__ import annotations

from functools import partial

from minesweeper.core.field import CUSTOM, LEVELS, Field
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Choice, Chooser
from minesweeper.terminal.screens.base import Key, Screen, Screens
from minesweeper.terminal.screens.board import GameScreen
from minesweeper.terminal.screens.custom import CustomScreen
from minesweeper.terminal.screens.rules import RulesScreen
from minesweeper.terminal.screens.scores import ScoresScreen
from minesweeper.terminal.words import game_name

_WIDTH = 48


class MenuScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._game = GameScreen(screens)
        self._has_game = self.controller.is_dealt
        self._chooser = Chooser(self._choices)
        if not self._has_game:
            self._chooser.index = 1 + (*LEVELS, CUSTOM).index(self.controller.next_level)

    def play(self) -> None:
        self._has_game, self._chooser.index = True, 0
        self.controller.game.resume()
        self.screens.push(self._game)

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        elif key in ("f1", "?"):
            self._open(RulesScreen)
        elif key == "f2":
            self.controller.new_game()
            self.play()
        else:
            self._chooser.press(key)

    def draw(self, canvas: Canvas) -> None:
        self._chooser.draw(canvas, "✹ Minesweeper ✹", _WIDTH, self.screens.alerts)
        keys = [Key("Arrows", "choose"), Key("Space", "select", " "), Key("Esc", "quit", "escape")]
        self.draw_keys(canvas, keys)

    def _choices(self) -> list[Choice]:
        controller, game = self.controller, self.controller.game
        is_at_stake = game.is_under_way and not game.about.origin.is_known
        cost = "A new game gives up the one under way." if is_at_stake else ""
        levels = [
            Choice(level.title(), partial(self._start, level), _size(field), cost)
            for level, field in LEVELS.items()
        ]
        return [
            self._resume_choice(),
            levels[0]._replace(starts_group=True),
            *levels[1:],
            Choice("Custom...", self._ask_field, _size(controller.custom_field), cost),
            Choice(
                "No Guessing",
                lambda: controller.set_no_guess(not controller.no_guess),
                "On" if controller.no_guess else "Off",
                "Logic alone clears every new board."
                if controller.no_guess
                else "New boards are classic: one may need a guess.",
                starts_group=True,
            ),
            Choice("Best Times and Statistics", partial(self._open, ScoresScreen)),
            Choice("How to Play", partial(self._open, RulesScreen)),
            Choice(
                "Quit",
                self.screens.pop,
                note="The game under way is kept for next time." if game.is_under_way else "",
                starts_group=True,
            ),
        ]

    def _resume_choice(self) -> Choice:
        if not self._has_game:
            return Choice("Resume", None)
        controller = self.controller
        name = game_name(controller.table, controller.field)
        clock = f", {controller.game.seconds} s" if controller.game.is_under_way else ""
        return Choice("Resume", self.play, name + clock, controller.headline)

    def _start(self, level: str) -> None:
        self.controller.choose_level(level)
        self._play_afresh()

    def _start_custom(self, field: Field) -> None:
        self.controller.choose_custom(field)
        self._play_afresh()

    def _play_afresh(self) -> None:
        self.screens.notices.clear()
        self._game = GameScreen(self.screens)
        self.play()

    def _ask_field(self) -> None:
        self.screens.push(CustomScreen(self.screens, self._start_custom))

    def _open(self, screen: type[RulesScreen | ScoresScreen]) -> None:
        self.screens.push(screen(self.screens))


def _size(field: Field) -> str:
    return f"{field.width}×{field.height}, {field.mines} mines"
