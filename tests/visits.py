"""This module has what the three monkeys share: the places to visit, and how a long run goes."""

import argparse
import gc
import os
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from functools import cache

from minesweeper.coach.puzzles.kinds import Decision
from minesweeper.coach.puzzles.topics import TOPICS, Mix
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.practice.puzzle_set import SET_SIZE
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.mode import Mode
from minesweeper.language import choice
from minesweeper.store import Store
from tests.games import store_settings
from tests.players import Habits, fill_history, play

_STEPS_PER_CHECK = 500
CARELESS = Habits(searching=0.1, jumping=0.1, idle_clicking=0.1, guessing=0.03, slipping=0.01)
# Some puzzles take long to make, so an errand plays more than one turn only on these topics.
TURNS = {Technique.SINGLE: SET_SIZE + 1, Decision.FIFTY_FIFTY: 3, Mix.SPRINT: 5}
GAME_PLACES = {"a game won", "a game lost", "Undo after a new game"}
ACTIVITY_PLACES = {
    *GAME_PLACES,
    *("DailyActivity", "LessonActivity", "PuzzleActivity", "ReviewActivity", "SprintActivity"),
    *(f"mode {mode.value}" for mode in Mode),
    *(f"time {part.value}" for part in TimePart),
    *(f"topic {topic.value}" for topic in TOPICS),
    *("the end of a set", "a 50/50 answered", "the end of a Sprint", "a change of language"),
}


class Visits(Counter):
    """This counts the steps that a monkey has spent in each place."""

    def __init__(self):
        super().__init__()
        self._language = self._set_aside = None

    def note(self, controller):
        """Count the places that the controller is in now."""
        self.update(self._places(controller))
        self._language, self._set_aside = choice.current_language(), controller._set_aside

    def _places(self, controller):
        activity, game = controller.activity, controller.main_game
        name = type(activity).__name__
        yield name
        yield f"language {choice.current_language()}"
        if self._language not in (None, choice.current_language()):
            yield "a change of language"
        if game is self._set_aside:
            yield "Undo after a new game"
        if activity is game and game.is_dealt:
            yield f"mode {game.category.mode.value}"
            if game.play.is_over:
                yield "a game won" if game.play.status == "won" else "a game lost"
        if hasattr(activity, "navigator") and activity.navigator.part:
            yield f"time {activity.navigator.part.value}"
        if name == "SprintActivity":
            yield "topic sprint"
            if activity._is_over:
                yield "the end of a Sprint"
        if name == "PuzzleActivity":
            yield f"topic {activity.topic.value}"
            attempt = activity._attempt
            if activity._shows_set_summary:
                yield "the end of a set"
            if attempt and attempt.answer and attempt.puzzle.kind is Decision.FIFTY_FIFTY:
                yield "a 50/50 answered"


@cache
def game_with_every_part():
    """Return a won game that has time in every part of the time account."""
    habits = Habits(searching=0.1, jumping=0.1, idle_clicking=0.1, thinking_ms=2000)
    record = play(habits, LEVELS["intermediate"], seed=3)
    away = (move._replace(ms=move.ms + 70_000) for move in record.moves[20:])
    return record._replace(moves=(*record.moves[:20], *away))


def give_a_past(language, games=40):
    """Choose the language, and add games to the history. Return their ids."""
    with closing(Store()) as store:
        store_settings(store, language=language)
        return fill_history(store, games, CARELESS)


@contextmanager
def long_run(steps):
    """Read the command line, and yield its options with a folder that holds new game data."""
    parser = argparse.ArgumentParser()
    parser.add_argument("steps", type=int, nargs="?", default=steps)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--language", choices=choice.language_codes(), default=choice.ENGLISH)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MINESWEEPER_HOME"] = os.path.join(folder, "home")
        yield parser.parse_args(), folder


def run_and_report(monkey, steps, places, more_sizes=lambda: ""):
    """Run a monkey, and check it at intervals. Fail if it has missed one of the places."""
    try:
        for done in range(0, steps, _STEPS_PER_CHECK):
            monkey.run(count := min(_STEPS_PER_CHECK, steps - done))
            games = monkey.check()
            print(
                f"{done + count:6} steps: {games} games, {_footprint()}{more_sizes()}", flush=True
            )
    finally:
        print("Visited:", ", ".join(f"{name} ({n})" for name, n in sorted(monkey.visits.items())))
    if missed := places - monkey.visits.keys():
        raise SystemExit(f"Missed: {', '.join(sorted(missed))}")


def megabytes_in_use():
    """Collect the garbage, and return this process's memory. This works only on Linux."""
    gc.collect()
    with open("/proc/self/statm", encoding="ascii") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _footprint():
    """Describe what must not grow in a long run."""
    megabytes, files = megabytes_in_use(), len(os.listdir("/proc/self/fd"))
    return f"{megabytes:.1f} MB, {len(gc.get_objects())} objects, {files} open files"
