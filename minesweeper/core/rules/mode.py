"""This module names the game modes, and the places that a board can come from."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from minesweeper.language import N_, NP_, _, pgettext


class Mode(Enum):
    """A mode decides how the mines are laid. Each mode has its own best times and statistics.

    The value is the mode's id, which files and the command line use. It is never translated.
    """

    CLASSIC = "classic"
    FAIR = "fair"
    NO_GUESS = "no-guess"
    HARD = "hard"

    @property
    def label(self) -> str:
        """Return the translated name for a menu or a heading, such as "No Guessing"."""
        return pgettext("mode", _TEXTS[self].label)

    @property
    def label_in_sentence(self) -> str:
        """Return the translated name as it is written after other words: "Expert, no guessing"."""
        return pgettext("mode after other words", _TEXTS[self].label_in_sentence)

    @property
    def promise(self) -> str:
        """Return a translated sentence that says what the mode guarantees."""
        return _(_TEXTS[self].promise)

    @property
    def needs_no_guess(self) -> bool:
        """Return whether logic alone clears every board of this mode."""
        return self in (Mode.NO_GUESS, Mode.HARD)


class _ModeTexts(NamedTuple):
    label: str
    label_in_sentence: str
    promise: str


_TEXTS = {
    Mode.CLASSIC: _ModeTexts(
        NP_("mode", "Classic"),
        NP_("mode after other words", "classic"),
        N_("Mines are laid at random, so a board may need a guess."),
    ),
    Mode.FAIR: _ModeTexts(
        NP_("mode", "Fair Guesses"),
        NP_("mode after other words", "fair guesses"),
        N_("A classic board, on which a forced guess never loses."),
    ),
    Mode.NO_GUESS: _ModeTexts(
        NP_("mode", "No Guessing"),
        NP_("mode after other words", "no guessing"),
        N_("Logic alone clears every board."),
    ),
    Mode.HARD: _ModeTexts(
        NP_("mode", "No Guessing, Hard"),
        NP_("mode after other words", "no guessing, hard"),
        N_("Logic clears every board, but simple patterns do not."),
    ),
}


class Origin(Enum):
    """An origin says where a game's board came from. The value is the id that files store."""

    DEALT = "dealt"  # The game laid new mines at random.
    SEED = "seed"
    FILE = "file"
    RETRY = "retry"
    DAILY = "daily"  # The first try at a daily board. Any later try is a RETRY.

    @property
    def counts(self) -> bool:
        """Return whether the game goes into the statistics."""
        return self is Origin.DEALT

    @property
    def mines_were_seen(self) -> bool:
        """Return whether the player could have seen the mines before the game."""
        return self not in (Origin.DEALT, Origin.DAILY)
