"""The commands that print and exit. Each yields its output, a line or a block at a time."""

from __future__ import annotations

import json
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from minesweeper import solver
from minesweeper.cli.console import warn
from minesweeper.core.board import Board, dice
from minesweeper.core.field import LEVELS, Cell
from minesweeper.core.figures import figures
from minesweeper.core.play import Play
from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.core.text import percent_of, seconds_text

if TYPE_CHECKING:
    from minesweeper.store.scores import Tally

_FIGURES = "solved_bbbv", "bbbv_per_second", "clicks", "left", "right", "chords", "efficiency"
_CONDITIONS = {"no_guess": "no-guess", "helped": "with help", "known": "on a known board"}


def scores(options: Namespace) -> Iterator[str]:
    from minesweeper.store import Store

    store = Store()
    modes = store.scores()
    notices = store.take_notices()
    if not store.is_readable:
        raise ValueError(" ".join(notices))
    for notice in notices:
        warn(notice)
    if options.json:
        yield json.dumps(
            {
                mode.value: {level: _tally_json(tally) for level, tally in levels.items()}
                for mode, levels in modes.items()
            }
        )
        return
    blocks = [
        _tally_text(f"{mode.value} {level}".capitalize(), tally)
        for mode, levels in modes.items()
        for level, tally in levels.items()
        if tally.played or tally.times
    ]
    yield "\n\n".join(blocks) or "No games played yet."


def _tally_json(tally: Tally) -> dict[str, object]:
    times = [{"name": t.name, "seconds": t.ms / 1000, "date": t.date} for t in tally.times]
    counts = {key: getattr(tally, key) for key in ("played", "won", "streak", "best_streak")}
    return {**counts, "times": times}


def _tally_text(title: str, tally: Tally) -> str:
    lines = [
        f"{title}: {tally.played} played, {tally.won} won ({tally.win_rate}), "
        f"streak {tally.streak}, best streak {tally.best_streak}"
    ]
    # The name comes last, where wide characters cannot bend the columns.
    for rank, best in enumerate(tally.times, 1):
        lines.append(f"{rank:4}. {seconds_text(best.ms):>7} s  {best.date:<10}  {best.name}")
    return "\n".join(lines)


def analyze(options: Namespace) -> Iterator[str]:
    from minesweeper.formats import load_position
    from minesweeper.formats.reading import blaming

    position = load_position(options.file)
    with blaming(options.file):
        odds = solver.probabilities(position)
        hint = solver.hint(position) if len(odds) > position.field.mines else None
    if options.json:
        columns, rows = range(position.width), range(position.height)
        keys = "cell", "kind", "because", "uses_mine_count", "text"
        yield json.dumps(
            {
                "probabilities": [[odds.get((x, y)) for x in columns] for y in rows],
                "hint": hint and {key: getattr(hint, key) for key in keys},
            }
        )
        return
    yield from _odds_grid(position, odds)
    yield ""
    yield hint.text if hint else "The position is finished: every covered cell is a mine."


def _odds_grid(position: Position, odds: dict[Cell, float]) -> Iterator[str]:
    def shown(cell: Cell) -> str:
        if cell not in odds:
            return str(position.tiles[position.field.index_of(cell)] or ".")
        return {0.0: "ok", 1.0: "*"}.get(odds[cell], f"{percent_of(odds[cell])}%")

    columns = range(position.width)
    yield f"{position.field}. Chance of a mine in each covered cell (ok: safe, *: a mine)."
    yield ""
    yield "y\\x |" + "".join(f"{x:4}" for x in columns)
    yield "----+" + "----" * position.width
    for y in range(position.height):
        yield f"{y:3} |" + "".join(f"{shown((x, y)):>4}" for x in columns)


def generate(options: Namespace) -> Iterator[str]:
    field = options.field or LEVELS["beginner"]
    start = options.start or field.centre
    deal = solver.no_guess_board if options.no_guess else Board.random
    # Later seeds are drawn from the first. Counting up would make nearby seeds share boards.
    seed, roll = options.seed, dice(options.seed)
    for number in range(options.count):
        board = deal(field.width, field.height, field.mines, start=start, seed=seed)
        yield f"\n{board}" if number else str(board)
        seed = int(roll() * 2**53)


def info(options: Namespace) -> Iterator[str]:
    from minesweeper.formats import load

    record = load(options.file)
    play = Play(record.board, record.moves)
    counts = figures(play)
    if options.json:
        facts = {**play.field._asdict(), "bbbv": counts.bbbv, "seconds": None, "won": None}
        if record.moves:
            facts |= {"seconds": counts.ms / 1000, "won": play.status == "won"}
            facts |= {"status": play.status, "player": record.player}
            facts |= {key: getattr(counts, key) for key in _FIGURES}
            facts |= _conditions(record)
        yield json.dumps(facts)
        return
    yield f"Board:   {play.field}"
    if not record.moves:
        yield f"3BV:     {counts.bbbv}"
        return
    result = f"{play.status} in" if play.is_over else "unfinished after"
    conditions = [words for key, words in _CONDITIONS.items() if _conditions(record)[key]]
    yield f"Result:  {', '.join([f'{result} {seconds_text(counts.ms)} s', *conditions])}"
    yield f"Figures: {counts}"
    yield f"Clicks:  {counts.left} left, {counts.right} right, {counts.chords} chording"
    if record.player:
        yield f"Player:  {record.player}"
    if record.started:
        yield f"Date:    {time.strftime('%Y-%m-%d %H:%M', time.localtime(record.started))}"


def _conditions(record: Record) -> dict[str, bool]:
    no_guess, known = record.mode.needs_no_guess, record.origin.is_known
    return {"no_guess": no_guess, "helped": record.helped, "known": known}


def convert(options: Namespace) -> Iterator[str]:
    from minesweeper.controller.files import save
    from minesweeper.formats import load

    record = load(options.source)
    if options.target == "-":
        yield str(record.board)
    else:
        save(options.target, record)


COMMANDS: dict[str, Callable[[Namespace], Iterable[str]]] = {
    command.__name__: command for command in (scores, analyze, generate, info, convert)
}
