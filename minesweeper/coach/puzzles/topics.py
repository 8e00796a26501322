"""What a player can choose to practise."""

from __future__ import annotations

from enum import Enum

from minesweeper.coach.ideas import Idea


class Mix(Enum):
    MIXED = "Mixed"
    MISTAKES = "My mistakes"

    @property
    def label(self) -> str:
        return self.value


Topic = Mix | Idea

# In the order of a list, each with what it is about.
TOPICS: dict[Topic, str] = {
    Mix.MIXED: "All the ideas, with more of those that you miss or are slow at.",
    Mix.MISTAKES: "The spots where your own games went wrong, and the puzzles that you missed.",
    Idea.SINGLE: "One number has all its mines, though they may not have flags yet.",
    Idea.ONE_ONE: "Two 1s share a mine, so their other cells are safe.",
    Idea.ONE_TWO: "A 2 gets only one mine from the cells that it shares with a 1.",
    Idea.ONE_TWO_ONE: "Along a wall, the mines face the 1s.",
    Idea.ONE_TWO_TWO_ONE: "Along a wall, the mines face the 2s.",
    Idea.REDUCED: "The same patterns, hidden in numbers that already touch known mines.",
    Idea.SEVERAL: "No two numbers are enough, but three or more are.",
    Idea.COUNTING: "The numbers are not enough without the mine counter.",
    Idea.GUESS: "No cell is certain, but some are clearly safer.",
}
