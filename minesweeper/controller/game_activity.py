"""The game itself, as the window shows it."""

from __future__ import annotations

from minesweeper.controller.activity import FACES, WORK_SECONDS, Activity, Caption
from minesweeper.controller.controller import Controller
from minesweeper.controller.scene import Scene
from minesweeper.core.field import Cell
from minesweeper.core.mode import Mode
from minesweeper.core.record import Press
from minesweeper.core.text import seconds_text


class Playing(Activity):
    def __init__(self, controller: Controller) -> None:
        self._controller = controller

    @property
    def title(self) -> str:
        game = self._controller.game
        if game.play.status == "won":
            return f"Minesweeper - won in {seconds_text(game.ms)} s"
        return "Minesweeper - lost" if game.play.is_over else "Minesweeper"

    def scene(self) -> Scene:
        controller = self._controller
        play, paused = controller.play, controller.game.paused
        return Scene(
            controller.field,
            play.picture(),
            controller.counter,
            controller.game.seconds,
            FACES[play.status],
            highlights={} if paused else controller.highlights,
            odds={} if paused else controller.advisor.odds,
            paused=paused,
        )

    def caption(self) -> Caption:
        controller = self._controller
        warning = " ".join(controller.warnings)
        if controller.game.paused:
            return Caption("Paused.", "Click or press P to go on.", warning=warning)
        message = controller.message
        if controller.play.is_over:
            return Caption(controller.headline, message.text, controller.game.figures_text, warning)
        if message.text:
            return Caption("", message.text, "H for more." * message.has_more, warning)
        mode, level = controller.table
        name = level.title() + ", no guessing" * (mode == Mode.NO_GUESS)
        name += ", not counted" * controller.game.about.origin.is_known
        advice = "F1: how to play" if controller.play.first_click is None else ""
        return Caption(aside=f"{name}\n{advice}".strip(), warning=warning, is_idle=not warning)

    @property
    def takes_moves(self) -> bool:
        return not self._controller.play.is_over and not self._controller.game.paused

    @property
    def busy(self) -> bool:
        return self._controller.busy

    @property
    def ms_to_wake(self) -> int | None:
        return 1 if self.busy else self._controller.game.ms_to_tick

    def wake(self) -> Cell | None:
        if not self.busy:
            self._controller.game.save()
        elif self._controller.work(WORK_SECONDS):
            return self._controller.play.first_click
        return None

    def open(self, cell: Cell | None) -> bool:
        return self._controller.open(cell)

    def chord(self, cell: Cell) -> bool:
        return self._controller.chord(cell)

    def mark(self, cell: Cell) -> bool:
        return self._controller.mark(cell)

    def point(self, x: int, y: int, press: Press) -> None:
        self._controller.game.point(x, y, press)

    def leave(self) -> None:
        self._controller.stop_dealing()
        self._controller.game.pause()
