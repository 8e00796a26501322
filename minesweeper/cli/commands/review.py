"""The `review` command prints a game's summary, its moments, and where its time went."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing

from minesweeper.cli.console import warn
from minesweeper.cli.text import for_scripts, time_text
from minesweeper.coach.review.game_review import GameReview, review_of
from minesweeper.coach.review.groups import group_of, title_of
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.review.remarks import remark_on
from minesweeper.coach.review.summary import luck_of
from minesweeper.coach.review.transcript import as_sentence, places_to_explain, reasons_for, timed
from minesweeper.coach.timing.account import TimePart
from minesweeper.coach.timing.cases import worst_cases
from minesweeper.controller.review.printed import printed_review
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Cell
from minesweeper.formats import load_games
from minesweeper.language import _, join_sentences, translate
from minesweeper.store import Store

_CASES_PRINTED = 3
_INDENT = " " * 21


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a replay, or - for standard input"))
    parser.add_argument("--json", action="store_true", help=_("print JSON, a line for each game"))


def run(options: Namespace) -> Iterator[str]:
    games = load_games(options.file)
    if options.json:
        # The history is left out, so that a file gives the same JSON on any computer.
        yield from (json.dumps(_as_json(record, review_of(record))) for record in games)
        return
    with closing(Store(is_read_only=True)) as store:
        for number, record in enumerate(games):
            if number:
                yield ""
            yield from map(for_scripts, _as_text(record, store))
        if error := store.history.error:
            warn(translate(error))


def _as_json(record: Record, review: GameReview) -> dict[str, object]:
    groups = list(map(group_of, review.moments))
    explained = places_to_explain(record, groups)
    judged: list[dict[str, object]] = []
    tangled: list[dict[str, object]] = []
    for place, group in enumerate(groups):
        moment = group.main
        text = as_sentence(title_of(moment))
        if place in explained:
            passages = remark_on(group), *reasons_for(group)
            text = join_sentences(text, *(passage.by_coordinates for passage in passages))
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
        "luck": luck_of(review.moments),
        "moments": judged,
        "too_tangled": tangled,
        "time": {part.value: ms / 1000 for part, ms in review.account.parts.items()},
    }


def _as_text(record: Record, store: Store) -> Iterator[str]:
    review, parts, comparison = printed_review(record, store)
    yield from review.summary.lines
    if review.groups:
        yield ""
    explained = places_to_explain(record, review.groups)
    for place, group in enumerate(review.groups):
        remark = remark_on(group).by_coordinates if place in explained else ""
        yield _row(group.ms, group.main.cell, join_sentences(as_sentence(group.title), remark))
        if place in explained and not group.is_burst:
            yield from (_INDENT + reason.by_coordinates for reason in reasons_for(group))
    if parts:
        yield ""
        yield _("Where the time went")
    for part, ms in parts.items():
        yield f"{time_text(ms):>9}  {part.label}"
        yield from _cases(record, review, part)
    if comparison:
        yield ""
        yield from comparison


def _cases(record: Record, review: GameReview, part: TimePart) -> Iterator[str]:
    for case in worst_cases(record, review.account, part)[:_CASES_PRINTED]:
        yield " " * 11 + timed(time_text(case.ms), case.title, case.remark.by_coordinates)


def _row(ms: int, cell: Cell, text: str) -> str:
    return f"{time_text(ms):>9}  {cell!s:<8}  {text}"
