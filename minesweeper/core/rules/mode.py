"""By which rules a board was laid, and where it came from."""

from __future__ import annotations

from enum import Enum


class Mode(Enum):
    """Each has its own times and statistics. The value is its id, in files and in commands."""

    CLASSIC = "classic"
    FAIR = "fair"
    NO_GUESS = "no-guess"
    HARD = "hard"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def promise(self) -> str:
        return _WORDS[self][1]

    @property
    def needs_no_guess(self) -> bool:
        return self in (Mode.NO_GUESS, Mode.HARD)


_WORDS = {
    Mode.CLASSIC: ("Classic", "Mines are laid at random, so a board may need a guess."),
    Mode.FAIR: ("Fair Guesses", "A classic board, on which a forced guess never loses."),
    Mode.NO_GUESS: ("No Guessing", "Logic alone clears every board."),
    Mode.HARD: ("No Guessing, Hard", "Logic clears every board, but simple patterns do not."),
}


class Origin(Enum):
    DEALT = "dealt"
    SEED = "seed"
    FILE = "file"
    RETRY = "retry"
    DAILY = "daily"  # The first try, which has its own record. A later one is a retry.

    @property
    def counts(self) -> bool:
        """Whether the game goes into the statistics."""
        return self is Origin.DEALT

    @property
    def mines_were_seen(self) -> bool:
        """Whether the player could have seen the mines before."""
        return self not in (Origin.DEALT, Origin.DAILY)
