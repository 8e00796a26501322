"""What a player can choose to practise."""

from __future__ import annotations

from enum import Enum

from minesweeper.coach.techniques import Technique


class Mix(Enum):
    MIXED = "Mixed"
    MISTAKES = "My mistakes"

    @property
    def label(self) -> str:
        return self.value


Topic = Mix | Technique

# In the order of a list, each with what it is about.
TOPICS: dict[Topic, str] = {
    Mix.MIXED: "All the ideas, with more of those that you miss or are slow at.",
    Mix.MISTAKES: "The spots where your own games went wrong, and the puzzles that you missed.",
    Technique.SINGLE: "One number has all its mines, though they may not have flags yet.",
    Technique.ONE_ONE: "Two 1s share a mine, so their other cells are safe.",
    Technique.ONE_TWO: "A 2 gets only one mine from the cells that it shares with a 1.",
    Technique.ONE_TWO_ONE: "Along a wall, the mines face the 1s.",
    Technique.ONE_TWO_TWO_ONE: "Along a wall, the mines face the 2s.",
    Technique.REDUCED: "The same patterns, hidden in numbers that already touch known mines.",
    Technique.SEVERAL: "No two numbers are enough, but three or more are.",
    Technique.COUNTING: "The numbers are not enough without the mine counter.",
    Technique.GUESS: "No cell is certain, but some are clearly safer.",
}
