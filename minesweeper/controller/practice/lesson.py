"""One lesson on its small board, and the way on to the next."""

from __future__ import annotations

from functools import partial

from minesweeper.coach.lessons.lessons import LESSONS
from minesweeper.coach.lessons.tutor import Tutor
from minesweeper.controller.activity import Activity, ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Scene, scene_of
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.field import LEVELS, Cell
from minesweeper.store.ini.settings import Settings

# How to make each move in the window, and in the terminal with the key of a command.
_HOW = {
    Verb.OPEN: (
        "Click a cell to open it.",
        "To open a cell, move to it and press {}, or click it.",
    ),
    Verb.FLAG: (
        "Right-click a cell to flag it.",
        "To flag a cell, move to it and press {}, or right-click it.",
    ),
    Verb.CHORD: (
        "To chord, Shift-click the number, or press both buttons on it.",
        "To chord, move to the number and press {}, or click it.",
    ),
}


def lesson_list(settings: Settings) -> list[tuple[str, bool]]:
    """Each lesson's title, and whether it has been solved."""
    done = settings.lessons_done.split()
    return [(lesson.title, lesson.id in done) for lesson in LESSONS]


def place_in_lessons(settings: Settings) -> int:
    """The number of the one to go on with."""
    return next((at for at, lesson in enumerate(LESSONS) if lesson.id == settings.lesson), 0)


class LessonActivity(Activity):
    themed_as = LEVELS["beginner"]

    def __init__(self, host: ActivityHost, number: int) -> None:
        super().__init__(host)
        self.number = number
        self.tutor = Tutor(LESSONS[number])
        self.trigger = NEW_GAME
        host.store.settings.lesson = LESSONS[number].id

    @property
    def name(self) -> str:
        return f"{self.number + 1}. {self.title}"

    @property
    def title(self) -> str:
        return self.tutor.lesson.title

    @property
    def caption_lines(self) -> int:
        return 7

    def scene(self) -> Scene:
        play = self.tutor.play
        scene = scene_of(play.board, play.tiles, play.status)
        if self.tutor.solved:
            scene = scene.with_face_of("won")
        highlights = (self.advisor.advice or self.tutor).highlights
        return scene._replace(highlights=highlights, timer_hidden=True)

    def caption(self) -> Caption:
        tutor, keys = self.tutor, self.host.keys
        caption = Caption(tutor.lesson.task, tutor.words, tutor.plain_message)
        if tutor.solved:
            go_on = keys.say(Command.OPEN, "Press {} to go on.")
            caption = caption._replace(headline="Well done!", aside=go_on)
        elif advice := self.advisor.advice:
            caption = self.advising(advice, tutor.lesson.task)
        else:
            how, by_key = _HOW[tutor.lesson.verb]
            if self.host.is_terminal:
                command = Command.MARK if tutor.lesson.verb is Verb.FLAG else Command.OPEN
                how = keys.say(command, by_key, how)
            hint = keys.say(Command.HINT, " {} gives a hint.") if self._is_last else ""
            caption = caption._replace(aside=how + hint)
        return caption._replace(
            buttons=(Command.PREVIOUS, Command.NEXT, Command.BACK),
            status=f"Lesson {self.number + 1} of {len(LESSONS)}",
        )

    def actions(self) -> Actions:
        go_on = self.host.go_back if self._is_last else partial(self._go_to, self.number + 1)
        label = "Skip" if not self.tutor.solved else "Finish" if self._is_last else "Next"
        actions = {
            Command.RETRY: Action(partial(self._go_to, self.number), label="Start Again"),
            Command.NEXT: Action(go_on, label=label),
        }
        if self.number:
            actions[Command.PREVIOUS] = Action(partial(self._go_to, self.number - 1))
        if self.tutor.solved:
            actions[Command.OPEN] = actions[Command.NEXT]
        elif self._is_last:  # Only it is a whole game. The others each want one certain move.
            play = self.tutor.play
            actions[Command.HINT] = Action(lambda: self.advisor.hint(play.position, play.last_cell))
        return actions

    def suggestions(self) -> list[Command]:
        skip = [] if self.tutor.solved else [Command.NEXT]
        return [Command.OPEN, Command.MARK, Command.HINT, Command.LEFT, *skip, Command.PREVIOUS]

    @property
    def takes_moves(self) -> bool:
        return not self.tutor.solved

    def open(self, cell: Cell | None) -> None:
        if cell is not None:
            self._act(Verb.OPEN, cell)

    def chord(self, cell: Cell) -> None:
        self._act(Verb.CHORD, cell)

    def mark(self, cell: Cell, question_marks: bool) -> None:
        self._act(Verb.FLAG, cell)

    @property
    def _is_last(self) -> bool:
        return self.number == len(LESSONS) - 1

    def _go_to(self, number: int) -> None:
        self.host.swap(LessonActivity(self.host, number))

    def _act(self, verb: Verb, cell: Cell) -> None:
        self.advisor.dismiss()
        if self.tutor.act(verb, cell):
            self.trigger = AnimationTrigger(cell)
            if self.tutor.solved:
                self._tick_off()

    def _tick_off(self) -> None:
        """The place moves on to the next lesson that is not done, if there is one."""
        settings = self.host.store.settings
        done = {*settings.lessons_done.split(), self.tutor.lesson.id}
        ahead = (lesson.id for lesson in LESSONS[self.number :] + LESSONS)
        with settings.batch():
            settings.lessons_done = " ".join(sorted(done))
            settings.lesson = next((each for each in ahead if each not in done), "")
