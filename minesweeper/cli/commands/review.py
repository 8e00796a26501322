"""The `review` command prints a game's summary, and then each moment that is worth a remark."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper.cli.text import for_scripts, time_text
from minesweeper.coach.review.moments import Moment, MomentKind, moments_of
from minesweeper.coach.review.remarks import headline, remark
from minesweeper.coach.review.summary import luck_of, summarise
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.formats import load_games
from minesweeper.language import (
    _,
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=_("a replay, or - for standard input"))
    parser.add_argument("--json", action="store_true", help=_("print JSON, a line for each game"))


def run(options: Namespace) -> Iterator[str]:
    for number, record in enumerate(load_games(options.file)):
        if number and not options.json:
            yield ""
        yield from _review(record, options.json)


def _review(record: Record, as_json: bool) -> Iterator[str]:
    moments = list(moments_of(record))
    summary = [for_scripts(line) for line in summarise(MetricsOverTime(record), moments).lines]
    if as_json:
        yield json.dumps(
            {
                "summary": summary,
                "luck": luck_of(record, moments),
                "moments": [
                    _moment_json(each) for each in moments if each.kind is not MomentKind.TANGLED
                ],
                "too_tangled": [
                    _moment_json(each) for each in moments if each.kind is MomentKind.TANGLED
                ],
            }
        )
        return
    yield from summary
    if moments:
        yield ""
    for moment in moments:
        yield f"{time_text(moment.ms):>9}  {moment.cell!s:<8}  {_moment_text(moment)}"


def _moment_json(moment: Moment) -> dict[str, object]:
    return {
        "seconds": moment.ms / 1000,
        "cell": moment.cell,
        "kind": moment.kind.value,
        "risk": moment.risk,
        "text": _moment_text(moment),
    }


def _moment_text(moment: Moment) -> str:
    return for_scripts(f"{headline(moment)} {remark(moment, by_coordinates=True).text}")
