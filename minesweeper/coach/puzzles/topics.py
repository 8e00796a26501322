"""List the topics that a player can choose to practise."""

from __future__ import annotations

from enum import Enum

from minesweeper.coach.techniques import Technique
from minesweeper.language import N_, _, pgettext


class Mix(Enum):
    """A topic whose puzzles use more than one technique."""

    MIXED = "mixed"
    MISTAKES = "mistakes"
    SPRINT = "sprint"

    @property
    def label(self) -> str:
        """The topic's name in the player's language."""
        if self is Mix.SPRINT:
            return pgettext("puzzle topic", "Sprint")
        return pgettext("puzzle topic", "Mixed") if self is Mix.MIXED else _("My mistakes")


Topic = Mix | Technique

# The topics in the order that they are listed, each with a description to pass to `_`.
TOPICS: dict[Topic, str] = {
    Mix.MIXED: N_("All the ideas, with more of those that you miss or are slow at."),
    Mix.MISTAKES: N_("The spots where your own games went wrong, and the puzzles that you missed."),
    Mix.SPRINT: N_("One minute to open as many safe cells as you can."),
    Technique.SINGLE: N_("One number has all its mines, though they may not have flags yet."),
    Technique.ONE_ONE: N_("Two 1s share a mine, so their other cells are safe."),
    Technique.ONE_TWO: N_("A 2 gets only one mine from the cells that it shares with a 1."),
    Technique.ONE_TWO_ONE: N_("Along a wall, the mines face the 1s."),
    Technique.ONE_TWO_TWO_ONE: N_("Along a wall, the mines face the 2s."),
    Technique.REDUCED: N_("The same patterns, hidden in numbers that already touch known mines."),
    Technique.SEVERAL: N_("No two numbers are enough, but three or more are."),
    Technique.COUNTING: N_("The numbers are not enough without the mine counter."),
    Technique.GUESS: N_("No cell is certain, but some are clearly safer."),
}
