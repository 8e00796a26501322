"""This module words the review of a game. It is kept short, because it may be read aloud."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.coach.review.game_review import GameReview, review_of
from minesweeper.coach.review.remarks import remark_on
from minesweeper.coach.review.transcript import places_to_explain, reasons_for, timed
from minesweeper.coach.timing.cases import worst_cases
from minesweeper.core.record.record import Record
from minesweeper.language import _, format_list, format_time


def review_lines(record: Record) -> Iterator[str]:
    """Yield a game's summary, a line for each of its moments, and where its time went."""
    review = review_of(record)
    yield from review.summary.lines
    yield from _moments(record, review)
    yield from _time(record, review)


def _moments(record: Record, review: GameReview) -> Iterator[str]:
    """Yield the moments. The losing move, and the one that the advice is about, get reasons."""
    explained = places_to_explain(record, review.groups)
    for place, group in enumerate(review.groups):
        remark = remark_on(group).by_place if place in explained else ""
        yield timed(format_time(group.ms, 1), group.title, remark)
        if group.is_fatal or group.move == review.summary.advice.move:
            yield from (reason.by_place for reason in reasons_for(group))


def _time(record: Record, review: GameReview) -> Iterator[str]:
    """Yield the parts of the time, and the worst case of the part that the advice is about."""
    parts = [
        # Translators: {part} is a use of time, such as "Moving".
        _("{part} ({time})").format(part=part.label, time=format_time(ms, 1))
        for part, ms in review.account.parts.items()
        if ms
    ]
    if parts:
        yield _("Where the time went: {parts}.").format(parts=format_list(parts))
    if part := review.summary.advice.part:
        for case in worst_cases(record, review.account, part)[:1]:
            yield timed(format_time(case.ms, 1), case.title, case.remark.by_place)
