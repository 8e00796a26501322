"""List the topics that a player can choose to practise."""

from __future__ import annotations

from enum import Enum

from minesweeper.coach.puzzles.kinds import Decision, Kind
from minesweeper.coach.techniques import Technique
from minesweeper.coach.timing.account import TimePart
from minesweeper.language import N_, NP_, pgettext


class Mix(Enum):
    """A topic whose puzzles use more than one technique."""

    SUGGESTED = "suggested"
    MIXED = "mixed"
    MISTAKES = "mistakes"
    SPRINT = "sprint"

    @property
    def label(self) -> str:
        """The topic's name in the player's language."""
        return pgettext("puzzle topic", _LABELS[self])


_LABELS = {
    Mix.SUGGESTED: NP_("puzzle topic", "Suggested"),
    Mix.MIXED: NP_("puzzle topic", "Mixed"),
    Mix.MISTAKES: NP_("puzzle topic", "My mistakes"),
    Mix.SPRINT: NP_("puzzle topic", "Sprint"),
}

Topic = Mix | Kind

# What trains each part of the time account. Thinking is trained by the puzzles of its technique.
TOPIC_OF_PART: dict[TimePart | None, Topic] = {
    TimePart.LOOKING: Mix.SPRINT,
    TimePart.MOVING: Mix.SPRINT,
}

# The topics in the order that they are listed, each with a description to pass to `_`.
TOPICS: dict[Topic, str] = {
    Mix.SUGGESTED: N_("The mistakes that are due, and then your weakest technique."),
    Mix.MIXED: N_("Every technique, at a difficulty that suits your rating."),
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
    Decision.FIFTY_FIFTY: N_("Some 50/50s can never be settled. Others only look that way."),
}
