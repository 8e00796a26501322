"""This module is a monkey test: it sends seeded random input to the terminal game.

The tests run it briefly. A long run lists the places it visited, and fails if it missed one:
python -m tests.terminal.support.monkey [STEPS] [SEED] [--language CODE]
"""

import random
from contextlib import closing

from minesweeper.coach.puzzles.topics import TOPICS
from minesweeper.controller.controller import Launch
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import choice
from minesweeper.terminal.console.events import MouseButton, MouseEvent
from tests.games import safe_cells, wait_until_idle
from tests.terminal.support.player import Player
from tests.visits import (
    ACTIVITY_PLACES,
    TURNS,
    Visits,
    game_with_every_part,
    give_a_past,
    long_run,
    run_and_report,
)

KEYS = [*"    qhhouypnrv?tcxmbwwzlfedgskj123雷9", "enter", "tab", "escape", "escape", "backspace"]
KEYS += ["home", "end", "pageup", "pagedown", "f2", *["up", "down", "left", "right"] * 3]
PLACES = {
    *ACTIVITY_PLACES,
    *("BoardScreen", "CalendarScreen", "CustomScreen", "LanguageList", "LessonList"),
    *("MenuScreen", "PuzzleList", "RulesScreen", "ScoresScreen"),
}


class Monkey:
    """A monkey types, clicks and resizes at random. Now and then it runs an errand."""

    def __init__(self, seed, language=choice.ENGLISH, past_games=40):
        give_a_past(language, past_games)
        self.random, self.visits = random.Random(seed), Visits()
        self._language, self._topics = language, []
        self._player, self._errand = Player(), iter(())

    def run(self, steps):
        acts = {self._key: 40, self._mouse: 8, self._button: 5, self._resize: 1, self._plan: 4}
        for _step in range(steps):
            self._player.now += self.random.expovariate(1)
            if next(self._errand, "done") == "done":
                self.random.choices(list(acts), list(acts.values()))[0]()
            if not self._player.ui.is_open:
                self._restart()
            self._player.ui.draw()
            self.visits.note(self._player.controller)
            self.visits[type(self._screens.stack[-1]).__name__] += 1

    def check(self):
        """Assert that Escape still quits and nothing went wrong. Return the games played."""
        self._errand = iter(())
        assert not self._player.controller.warnings
        self._press(*["escape"] * 20)
        assert not self._player.ui.is_open
        self._restart()
        scores = self._player.controller.store.scores()
        return sum(tally.played for levels in scores.values() for tally in levels.values())

    def close(self):
        self._player.controller.close()

    @property
    def _screens(self):
        return self._player.ui._screens

    def _restart(self, launch=None):
        self._player.controller.language.choose(self._language)
        self.close()
        self._player = Player(launch)

    def _press(self, *events):
        """Send events as a fast typist does, without waiting for the work in the background."""
        ui = self._player.ui
        for event in events:
            ui.handle(event)
            if ui.seconds_to_work == 0:
                ui.work()

    def _key(self):
        self._press(self.random.choice(KEYS))

    def _mouse(self):
        x, y = map(self.random.randrange, self._player.ui._size)
        button = MouseButton(self.random.randrange(3))
        for down in self.random.choice([(True, False), (True, False), (True,), (False,)]):
            self._press(MouseEvent(x, y, button, down))

    def _button(self):
        if buttons := self._player.ui.draw().buttons:
            box, _action = self.random.choice(buttons)
            self._press(*(MouseEvent(*box[:2], MouseButton.LEFT, down) for down in (True, False)))

    def _resize(self):
        self._player.ui.resize(self.random.randrange(36, 140), self.random.randrange(12, 50))

    # Errands lead to the places that random input would seldom reach. They yield after each step.

    def _plan(self):
        errands = self._review, self._game, self._menu, self._menu, self._puzzles, self._puzzles
        self._errand = self.random.choice((*errands, self._calendar))()

    def _review(self):
        yield self._restart(Launch(game_with_every_part()))
        while self._player.ui.seconds_to_work == 0:
            self._player.ui.work()
        for _part in range(6):
            yield self._press("w")

    def _game(self):
        mode = self.random.choice(list(Mode))
        yield self._restart(Launch(field=LEVELS["beginner"], mode=mode))
        for key in " nu":
            yield self._press(key)
            wait_until_idle(self._player.controller)
        activity = self._player.controller.activity
        cells = self.random.choice((safe_cells(activity.play), sorted(activity.play.board.mines)))
        for cell in cells:
            activity.open(cell)
            wait_until_idle(self._player.controller)

    def _calendar(self):
        self._restart(Launch(daily=True))
        yield wait_until_idle(self._player.controller)
        yield self._press("c")

    def _menu(self):
        yield self._restart()
        yield self._press(*["down"] * self.random.randrange(14), "enter")
        yield self._press("down", "enter")

    def _puzzles(self):
        self._topics = self._topics or self.random.sample(list(TOPICS), len(TOPICS))
        self._restart(Launch(field=LEVELS["beginner"]))
        controller = self._player.controller
        yield controller.practise(topic := self._topics.pop())
        for _turn in range(TURNS.get(topic, 1)):
            wait_until_idle(controller)
            scene = controller.activity.scene()
            if covered := [index for index, tile in enumerate(scene.tiles) if tile == COVERED]:
                self._player.now += 30  # A Sprint is then over in a few turns.
                yield controller.activity.open(scene.field.cell_at(self.random.choice(covered)))
            yield self._press("h")
            yield self._press("tab")


if __name__ == "__main__":
    with (
        long_run(5000) as (options, _folder),
        closing(Monkey(options.seed, options.language)) as monkey,
    ):
        run_and_report(monkey, options.steps, PLACES)
