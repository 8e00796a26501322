"""The `analyze` command prints a position's odds and a hint."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from minesweeper import solver
from minesweeper.cli.options import whole_number_in
from minesweeper.cli.text import for_scripts
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.formats import load_position
from minesweeper.formats.errors import as_file_error
from minesweeper.language import _, translate, whole_percent


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help=_("position text or Metasweeper's, or - for standard input"))
    add(
        "--mines",
        type=whole_number_in(0),
        metavar="N",
        help=_("the mine total, if the position states none"),
    )
    add("--json", action="store_true", help=_("print JSON"))


def run(options: Namespace) -> Iterator[str]:
    position = load_position(options.file, options.mines)
    with as_file_error(options.file):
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
    yield (
        for_scripts(hint.translated_text)
        if hint
        else _("The position is finished: every covered cell is a mine.")
    )


def _odds_grid(position: Position, odds: dict[Cell, float]) -> Iterator[str]:
    """Yield the lines of a grid with the open numbers, and each covered cell's chance of a mine."""

    def shown(cell: Cell) -> str:
        if cell not in odds:
            return str(position.tiles[position.field.index_of(cell)] or ".")
        return {0.0: "ok", 1.0: "*"}.get(odds[cell], f"{whole_percent(odds[cell])}%")

    columns = range(position.width)
    # Translators: Leave "ok" and "*" as they are, since the grid shows them.
    legend = _("{field}. Chance of a mine in each covered cell (ok: safe, *: a mine).")
    yield legend.format(field=translate(position.field.description))
    yield ""
    yield "y\\x |" + "".join(f"{x:4}" for x in columns)
    yield "----+" + "----" * position.width
    for y in range(position.height):
        yield f"{y:3} |" + "".join(f"{shown((x, y)):>4}" for x in columns)
