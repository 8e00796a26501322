"""Help to write a review as lines of text, for the `review` command and for plain play."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import nlargest

from minesweeper.coach.review.groups import MomentGroup
from minesweeper.coach.review.passage import Passage
from minesweeper.coach.review.reasons import explain_group, guess_reasons
from minesweeper.core.record.record import Record
from minesweeper.language import _, join_sentences, pgettext

# An explanation solves the whole board. To keep a huge game quick, only so many moments get one
# that their boards have this many cells together: 100 on Expert, and never fewer than three.
_MOST_CELLS_SOLVED, _FEWEST_EXPLAINED = 48_000, 3


def places_to_explain(record: Record, groups: Sequence[MomentGroup]) -> set[int]:
    """Return the places in `groups` that get an explanation. The riskiest come first."""
    count = max(_MOST_CELLS_SOLVED // record.board.field.area, _FEWEST_EXPLAINED)
    weights = [(group.is_fatal, group.risk) for group in groups]
    return set(nlargest(count, range(len(groups)), key=weights.__getitem__))


def reasons_for(group: MomentGroup) -> list[Passage]:
    """Return the reasons to print. Proofs are long, so only a move that hit a mine gets them."""
    if group.is_fatal:
        return [reason.passage for reason in explain_group(group).reasons]
    passage = guess_reasons(group)
    return [passage] if passage else []


def as_sentence(title: str) -> str:
    """Return a title with a full stop, so that a remark can follow it."""
    # Translators: This only adds a full stop to a title, such as "Wrong flag".
    return pgettext("title before a remark", "{title}.").format(title=title)


def timed(time: str, title: str, remark: str) -> str:
    """Return the line for something that happened at a time of the game."""
    text = join_sentences(as_sentence(title), remark)
    # Translators: {time} is a time in the game, such as 3.5 s. {remark} is whole sentences.
    return _("At {time}: {remark}").format(time=time, remark=text)
