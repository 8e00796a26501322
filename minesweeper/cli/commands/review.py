"""The `review` command prints a game's summary, its moments, and where its time went."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from heapq import nlargest

from minesweeper.cli.text import for_scripts, time_text
from minesweeper.coach.review.game_review import GameReview, review_of
from minesweeper.coach.review.groups import MomentGroup, group_of, title_of
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.review.remarks import guess_reasons, remark_on
from minesweeper.coach.review.summary import luck_of
from minesweeper.coach.timing.account import TimePart
from minesweeper.coach.timing.cases import worst_cases
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Cell
from minesweeper.formats import load_games
from minesweeper.language import _, join_sentences, pgettext

# An explanation solves the whole board. To keep a huge game quick, only so many moments get one
# that their boards have this many cells together: 100 on Expert, and never fewer than three.
_MOST_CELLS_SOLVED, _FEWEST_EXPLAINED = 48_000, 3
_CASES_PRINTED = 3
_INDENT = " " * 21


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a replay, or - for standard input"))
    parser.add_argument("--json", action="store_true", help=_("print JSON, a line for each game"))


def run(options: Namespace) -> Iterator[str]:
    for number, record in enumerate(load_games(options.file)):
        if number and not options.json:
            yield ""
        review = review_of(record)
        if options.json:
            yield json.dumps(_as_json(record, review))
        else:
            yield from map(for_scripts, _as_text(record, review))


def _as_json(record: Record, review: GameReview) -> dict[str, object]:
    groups = list(map(group_of, review.moments))
    explained = _places_to_explain(record, groups)
    judged: list[dict[str, object]] = []
    tangled: list[dict[str, object]] = []
    for place, group in enumerate(groups):
        moment = group.main
        text = _as_sentence(title_of(moment))
        if place in explained:
            text = join_sentences(text, remark_on(group).by_coordinates, _reasons(group))
        (tangled if moment.kind is MomentKind.TANGLED else judged).append(
            {
                "seconds": moment.ms / 1000,
                "cell": moment.cell,
                "kind": moment.kind.value,
                "risk": moment.risk,
                "text": for_scripts(text),
            }
        )
    return {
        "summary": list(map(for_scripts, review.summary.lines)),
        "luck": luck_of(record, review.moments),
        "moments": judged,
        "too_tangled": tangled,
        "time": {part.value: ms / 1000 for part, ms in review.account.parts.items()},
    }


def _as_text(record: Record, review: GameReview) -> Iterator[str]:
    yield from review.summary.lines
    if review.groups:
        yield ""
    explained = _places_to_explain(record, review.groups)
    for place, group in enumerate(review.groups):
        remark = remark_on(group).by_coordinates if place in explained else ""
        yield _row(group.ms, group.main.cell, join_sentences(_as_sentence(group.title), remark))
        if place in explained and not group.is_burst and (reasons := _reasons(group)):
            yield _INDENT + reasons
    if any(review.account.parts.values()):
        yield ""
        yield _("Where the time went")
    for part, ms in review.account.parts.items():
        if ms:
            yield f"{time_text(ms):>9}  {part.label}"
            yield from _cases(record, review, part)


def _cases(record: Record, review: GameReview, part: TimePart) -> Iterator[str]:
    for case in worst_cases(record, review.account, part)[:_CASES_PRINTED]:
        text = join_sentences(_as_sentence(case.title), case.remark.by_coordinates)
        yield " " * 11 + _("At {time}: {remark}").format(time=time_text(case.ms), remark=text)


def _row(ms: int, cell: Cell, text: str) -> str:
    return f"{time_text(ms):>9}  {cell!s:<8}  {text}"


def _as_sentence(title: str) -> str:
    return pgettext("title before a remark", "{title}.").format(title=title)


def _reasons(group: MomentGroup) -> str:
    passage = guess_reasons(group)
    return passage.by_coordinates if passage else ""


def _places_to_explain(record: Record, groups: list[MomentGroup]) -> set[int]:
    """Return the places in `groups` that get an explanation. The riskiest come first."""
    count = max(_MOST_CELLS_SOLVED // record.board.field.area, _FEWEST_EXPLAINED)
    weights = [(group.is_fatal, group.risk) for group in groups]
    return set(nlargest(count, range(len(groups)), key=weights.__getitem__))
