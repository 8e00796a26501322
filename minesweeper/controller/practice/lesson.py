"""Show one lesson on its small board, and lead on to the next."""

from __future__ import annotations

from functools import partial

from minesweeper.coach.lessons.lessons import LESSONS
from minesweeper.coach.lessons.tutor import Tutor
from minesweeper.controller.activity import Activity, ActivityHost
from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.scene import NEW_GAME, AnimationTrigger, Caption, Scene, scene_of
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.field import LEVELS, Cell
from minesweeper.language import N_, _, join_sentences, pgettext
from minesweeper.store.ini.settings import Settings

# How to make each move: first in the window, then in the terminal.
_INSTRUCTIONS = {
    Verb.OPEN: (
        N_("Click a cell to open it."),
        N_("To open a cell, move to it and press {key}, or click it."),
    ),
    Verb.FLAG: (
        N_(
            "Right-click or Ctrl+click a cell to flag it. "
            "To flag with a long press, turn that on in Preferences."
        ),
        N_("To flag a cell, move to it and press {key}, or right-click it."),
    ),
    Verb.CHORD: (
        N_("To chord, Shift+click the number, or press both buttons on it."),
        N_("To chord, move to the number and press {key}, or click it."),
    ),
}


def lesson_list(settings: Settings) -> list[tuple[str, bool]]:
    """Return each lesson's title, and whether it has been solved."""
    done = settings.lessons_done.split()
    return [(_(lesson.title), lesson.id in done) for lesson in LESSONS]


def place_in_lessons(settings: Settings) -> int:
    """Return the index of the lesson that the player should do next."""
    return next((at for at, lesson in enumerate(LESSONS) if lesson.id == settings.lesson), 0)


class LessonActivity(Activity):
    """Passes the player's moves to the tutor, and shows its replies. `number` counts from 0."""

    theme_field = LEVELS["beginner"]

    def __init__(self, host: ActivityHost, number: int) -> None:
        super().__init__(host)
        self.number = number
        self.tutor = Tutor(LESSONS[number])
        self.trigger = NEW_GAME
        host.store.settings.lesson = LESSONS[number].id

    @property
    def name(self) -> str:
        return pgettext("lesson", "{number}. {title}").format(
            number=self.number + 1, title=self.title
        )

    @property
    def title(self) -> str:
        return _(self.tutor.lesson.title)

    @property
    def caption_lines(self) -> int:
        return 7

    def retranslate(self) -> None:
        super().retranslate()
        self.tutor.retranslate()

    def scene(self) -> Scene:
        play = self.tutor.play
        scene = scene_of(play.board, play.tiles, play.status)
        if self.tutor.solved:
            scene = scene.with_face_of("won")
        highlights = (self.advisor.advice or self.tutor).highlights
        return scene._replace(highlights=highlights, timer_hidden=True)

    def caption(self) -> Caption:
        tutor, keys = self.tutor, self.host.keys
        caption = Caption(_(tutor.lesson.task), tutor.words, tutor.plain_message)
        if tutor.solved:
            go_on = keys.say(Command.OPEN, _("Press {key} to go on."))
            caption = caption._replace(headline=_("Well done!"), aside=go_on)
        elif advice := self.advisor.advice:
            caption = self.hint_caption(advice, _(tutor.lesson.task))
        else:
            caption = caption._replace(aside=self._instructions())
        return caption._replace(
            buttons=(Command.PREVIOUS, Command.NEXT, Command.BACK),
            status=_("Lesson {number} of {total}").format(
                number=self.number + 1, total=len(LESSONS)
            ),
        )

    def _instructions(self) -> str:
        """Say how to make the move that the lesson asks for."""
        verb, keys = self.tutor.lesson.verb, self.host.keys
        with_mouse, with_key = _INSTRUCTIONS[verb]
        text, settings = _(with_mouse), self.host.store.settings
        if self.host.is_terminal:
            text = keys.say(Command.MARK if verb is Verb.FLAG else Command.OPEN, _(with_key), text)
        elif verb is Verb.FLAG and settings.one_button:
            text = _("To flag a cell, press and hold it, or right-click it.")
        elif verb is Verb.CHORD and (settings.one_button or settings.left_click_chords):
            text = _("To chord, click the number.")
        hint = keys.say(Command.HINT, _("{key} gives a hint.")) if self._is_last else ""
        return join_sentences(text, hint)

    def actions(self) -> Actions:
        go_on = self.host.go_back if self._is_last else partial(self._go_to, self.number + 1)
        label = _("Finish") if self._is_last else _("Next")
        if not self.tutor.solved:
            label = _("Skip")
        actions = {
            Command.RETRY: Action(partial(self._go_to, self.number), label=_("Start Again")),
            Command.NEXT: Action(go_on, label=label),
        }
        if self.number:
            actions[Command.PREVIOUS] = Action(partial(self._go_to, self.number - 1))
        if self.tutor.solved:
            actions[Command.OPEN] = actions[Command.NEXT]
        elif self._is_last:  # Only the last lesson is a whole game, where a hint makes sense.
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
                self._mark_as_done()

    def _mark_as_done(self) -> None:
        """Store that the lesson is solved, and which unsolved lesson comes next."""
        settings = self.host.store.settings
        done = {*settings.lessons_done.split(), self.tutor.lesson.id}
        ahead = (lesson.id for lesson in LESSONS[self.number :] + LESSONS)
        with settings.batch():
            settings.lessons_done = " ".join(sorted(done))
            settings.lesson = next((each for each in ahead if each not in done), "")
