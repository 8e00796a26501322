"""This module shows a covered board while a very long game is read, so that nothing freezes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from minesweeper.controller.activity import WORK_SECONDS, Activity, ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import Caption, Scene
from minesweeper.core.rules.tiles import COVERED
from minesweeper.core.text.plain_text import sentence
from minesweeper.core.text.rich_text import words
from minesweeper.language import _
from minesweeper.solver.task import Task

Result = TypeVar("Result")

# Nearly every game is ready within this time, and is then shown with nothing in between.
_AT_ONCE_SECONDS = 0.1


def prepare(
    host: ActivityHost, work: Callable[[], Result], show: Callable[[Result], object]
) -> None:
    """Run `work`, and pass its result to `show`: at once if it is quick, and otherwise later.

    A ValueError from either is raised if that is at once, and otherwise shown under the board.
    `work` must not change what the front end shows, because the player may cancel it.
    """
    task = Task(work)
    if task.run_for(_AT_ONCE_SECONDS):
        show(task.result())
    else:
        host.push(PreparingActivity(host, task, show))


class PreparingActivity(Activity, Generic[Result]):
    """This activity runs a task in slices, and then makes way for its result."""

    def __init__(
        self, host: ActivityHost, task: Task[Result], show: Callable[[Result], object]
    ) -> None:
        super().__init__(host)
        self._task, self._show = task, show

    @property
    def name(self) -> str:
        return _("Opening a long game…")

    def scene(self) -> Scene:
        field = self.host.main_field
        return Scene(field, bytes([COVERED]) * field.area, field.mines)

    def caption(self) -> Caption:
        return Caption(words=words(self.name), buttons=(Command.BACK,))

    def actions(self) -> Actions:
        return {Command.BACK: Action(self.host.go_back, label=_("Cancel"))}

    def suggestions(self) -> list[Command]:
        return []

    @property
    def face_command(self) -> Command:
        return Command.BACK

    @property
    def busy(self) -> bool:
        return True

    def wake(self) -> None:
        if self._task.run_for(WORK_SECONDS):
            self.host.go_back()
            try:
                self._show(self._task.result())
            except ValueError as error:
                self.host.activity.advisor.say(sentence(error))

    def close(self) -> None:
        self._task.drop()
        super().close()
