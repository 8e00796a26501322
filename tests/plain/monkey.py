"""This module is a monkey test: it types seeded random lines into plain play.

The tests run it briefly. A long run lists the places it visited, and fails if it missed one:
python -m tests.plain.monkey [STEPS] [SEED] [--language CODE]
"""

import random
from contextlib import closing

from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.places import place_name
from minesweeper.language import choice
from minesweeper.plain.commands import ArgumentKind, Word
from minesweeper.plain.conversation import Conversation
from minesweeper.store import Store
from tests.games import safe_cells
from tests.visits import GAME_PLACES, Visits, give_a_past, long_run, run_and_report

NONSENSE = ["yes", "no", "c4", "o", "o a0", "o zz99", "r ²", "r -1", "r ٣", "ｏ ｃ４", "{0} %s"]
NONSENSE += ["扫雷", "h h", "\x1b[2J x", "f a" + "9" * 190, "o c4 c5"]
PLACES = {
    *GAME_PLACES,
    *(f"mode {mode.value}" for mode in Mode),
    *(f"command {word.text}" for word in Word),
}


class Monkey:
    """A monkey types commands, good moves and nonsense. After quitting, it starts again."""

    def __init__(self, seed, language=choice.ENGLISH):
        give_a_past(language, games=0)
        self.random, self.visits = random.Random(seed), Visits()
        self._start(Launch())

    def run(self, steps):
        for _step in range(steps):
            (make_line,) = self.random.choices(
                (self._command, self._good_move, self._nonsense), (8, 10, 1)
            )
            line = make_line()
            answer = self._conversation.answer(line)
            self.visits.note(self._controller)
            if self._conversation.is_open:
                assert answer and not any("{" in text for text in answer), (line, answer)
            else:
                self.close()
                fresh = Launch(field=LEVELS["beginner"], mode=self.random.choice(list(Mode)))
                self._start(self.random.choice((Launch(), fresh)))

    def check(self):
        """Assert that the history has each counted game once. Return the games played."""
        self.close()
        with closing(Store()) as store:
            scores = store.scores().values()
            played = sum(tally.played for levels in scores for tally in levels.values())
            assert played == len(list(store.history.games())) and not store.take_notices()
        self._start(Launch())
        return played

    def close(self):
        self._controller.close()

    def _start(self, launch):
        self._controller = Controller(Store(), launch, terminal=True)
        self._conversation = Conversation(self._controller)
        assert self._conversation.greet()

    def _command(self):
        word, field = self.random.choice(list(Word)), self._controller.activity.field
        cell = field.cell_at(self.random.randrange(field.area))
        arguments = {ArgumentKind.CELL: place_name(cell), ArgumentKind.ROW: cell[1] + 1}
        self.visits[f"command {word.text}"] += 1
        return f"{self.random.choice((word.text, word.short))} {arguments.get(word.argument, '')}"

    def _good_move(self):
        play = self._controller.activity.play
        return "ng" if play.is_over else f"o {place_name(self.random.choice([*safe_cells(play)]))}"

    def _nonsense(self):
        return self.random.choice(NONSENSE)


if __name__ == "__main__":
    with (
        long_run(5000) as (options, _folder),
        closing(Monkey(options.seed, options.language)) as monkey,
    ):
        run_and_report(monkey, options.steps, PLACES)
