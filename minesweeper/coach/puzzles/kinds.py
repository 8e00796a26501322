"""List the kinds of puzzle, and the grades in which they are dealt.

There is a kind for each technique, and one that asks for a decision.
"""

from __future__ import annotations

from enum import Enum, auto

from minesweeper.coach.techniques import Technique
from minesweeper.language import _


class Decision(Enum):
    """A kind of puzzle that asks what to do, not how. The value is stored, so it never changes."""

    FIFTY_FIFTY = "fifty-fifty"

    @property
    def label(self) -> str:
        # Translators: The name of the puzzles that ask "Guess now, or can it be settled?"
        return _("Guess now or settle it")


class Grade(Enum):
    """How much a new puzzle asks of the player, next to others of its kind."""

    EASY = auto()  # It has only a few numbers to search, and the shortest proofs.
    USUAL = auto()
    HARD = auto()  # One of its cells has a long proof.


Kind = Technique | Decision

KINDS: dict[str, Kind] = {kind.value: kind for kinds in (Technique, Decision) for kind in kinds}
