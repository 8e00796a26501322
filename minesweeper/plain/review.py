"""This module words the review of a game. It is kept short, because it may be read aloud."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.coach.review.game_review import GameReview
from minesweeper.coach.review.remarks import remark_on
from minesweeper.coach.review.transcript import places_to_explain, reasons_for, timed
from minesweeper.coach.timing.cases import worst_cases
from minesweeper.controller.review.printed import list_of_parts, printed_review
from minesweeper.core.record.record import Record
from minesweeper.language import _, format_time
from minesweeper.store import Store


def review_lines(record: Record, store: Store) -> Iterator[str]:
    """Yield a game's summary, a line for each of its moments, and where its time went."""
    review, parts, comparison = printed_review(record, store)
    yield from review.summary.lines
    yield from _moments(record, review)
    if parts:
        yield _("Where the time went: {parts}.").format(parts=list_of_parts(parts))
    yield from comparison
    yield from _example(record, review)


def _moments(record: Record, review: GameReview) -> Iterator[str]:
    """Yield the moments. The losing move, and the one that the advice is about, get reasons."""
    explained = places_to_explain(record, review.groups)
    for place, group in enumerate(review.groups):
        remark = remark_on(group).by_place if place in explained else ""
        yield timed(format_time(group.ms, 1), group.title, remark)
        if group.is_fatal or group.move == review.summary.advice.move:
            yield from (reason.by_place for reason in reasons_for(group))


def _example(record: Record, review: GameReview) -> Iterator[str]:
    """For advice on speed, yield the case that it names, or else the worst case of its part."""
    advice = review.summary.advice
    if advice.part and (cases := worst_cases(record, review.account, advice.part)):
        case = next((each for each in cases if each.move == advice.move), cases[0])
        yield timed(format_time(case.ms, 1), case.title, case.remark.by_place)
