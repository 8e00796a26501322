"""A game's review: its summary, and each moment."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.coach.review.moments import Moment, MomentKind, moments_of
from minesweeper.coach.review.remarks import headline, remark
from minesweeper.coach.review.summary import luck_of, summarise
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import seconds_text
from minesweeper.formats import load_games


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a replay, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON, a line for each game")


def run(options: Namespace) -> Iterator[str]:
    for number, record in enumerate(load_games(options.file)):
        if number and not options.json:
            yield ""
        yield from _review(record, options.json)


def _review(record: Record, as_json: bool) -> Iterator[str]:
    moments = list(moments_of(record))
    summary = [_plain(line) for line in summarise(MetricsOverTime(record), moments).lines]
    if as_json:
        yield json.dumps(
            {
                "summary": summary,
                "luck": luck_of(record, moments),
                "moments": [
                    _facts(each) for each in moments if each.kind is not MomentKind.TANGLED
                ],
                "too_tangled": [
                    _facts(each) for each in moments if each.kind is MomentKind.TANGLED
                ],
            }
        )
        return
    yield from summary
    if moments:
        yield ""
    for moment in moments:
        yield f"{seconds_text(moment.ms):>7} s  {moment.cell!s:<8}  {_text(moment)}"


def _facts(moment: Moment) -> dict[str, object]:
    return {
        "seconds": moment.ms / 1000,
        "cell": moment.cell,
        "kind": moment.kind.value,
        "risk": moment.risk,
        "text": _text(moment),
    }


def _text(moment: Moment) -> str:
    return _plain(f"{headline(moment)} {remark(moment, by_coordinates=True).text}")


def _plain(text: str) -> str:
    return text.replace("\xa0", " ")
