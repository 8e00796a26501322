"""List the kinds of puzzle: one for each technique, and one that asks for a decision."""

from __future__ import annotations

from enum import Enum

from minesweeper.coach.techniques import Technique
from minesweeper.language import _


class Decision(Enum):
    """A kind of puzzle that asks what to do, not how. The value is stored, so it never changes."""

    FIFTY_FIFTY = "fifty-fifty"

    @property
    def label(self) -> str:
        # Translators: The name of the puzzles that ask "Guess now, or can it be settled?"
        return _("Guess now or settle it")


Kind = Technique | Decision

KINDS: dict[str, Kind] = {kind.value: kind for kinds in (Technique, Decision) for kind in kinds}
