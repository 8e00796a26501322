"""Count the answers of one set of puzzles, and sum the set up at its end."""

from __future__ import annotations

from collections import Counter

from minesweeper.coach.puzzles.kinds import Kind
from minesweeper.controller.practice.results import Results
from minesweeper.controller.scene import Caption
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_list, format_number, ngettext, pgettext

SET_SIZE = 10


class PuzzleSet:
    """This counts the answers of one set. A puzzle that is skipped does not count towards it."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._first_points = results.points
        self._solved = 0
        self._missed: Counter[Kind] = Counter()

    def count(self, kind: Kind, is_solved: bool) -> None:
        if is_solved:
            self._solved += 1
        else:
            self._missed[kind] += 1

    @property
    def answered(self) -> int:
        return self._solved + self._missed.total()

    @property
    def is_complete(self) -> bool:
        return self.answered >= SET_SIZE

    @property
    def is_perfect(self) -> bool:
        return self._solved == SET_SIZE

    @property
    def left(self) -> int:
        return SET_SIZE - self.answered

    def summary(self) -> Caption:
        """Return the caption that ends the set: the score, the rating, and the misses."""
        score = _("You solved {solved} of {total}.").format(solved=self._solved, total=SET_SIZE)
        change = self._results.points - self._first_points
        if change > 0:
            template = _("Your rating rose by {change}, to {rating}.")
        elif change < 0:
            template = _("Your rating fell by {change}, to {rating}.")
        else:
            template = _("Your rating stays at {rating}.")
        rating = template.format(
            change=format_number(abs(change)), rating=format_number(self._results.points)
        )
        return Caption(score, words(rating), aside=self._misses())

    def _misses(self) -> str:
        """Name every kind that was missed, the commonest first."""
        if not self._missed:
            return ""
        # Translators: These are the quotation marks around a kind of puzzle, such as 1-2-1.
        quoted = pgettext("kind of puzzle", "“{kind}”")
        kinds = (quoted.format(kind=kind.label) for kind, _count in self._missed.most_common())
        # Translators: {kinds} is a list of one or more kinds of puzzle.
        template = ngettext(
            "You missed {count} puzzle on {kinds}.",
            "You missed {count} puzzles on {kinds}.",
            self._missed.total(),
        )
        return template.format(count=self._missed.total(), kinds=format_list(kinds))
