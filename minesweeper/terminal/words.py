"""Wording that several screens share."""

from __future__ import annotations

from minesweeper.core.field import CUSTOM, Field
from minesweeper.core.text import colour_runs
from minesweeper.core.tiles import Highlight
from minesweeper.store.scores import CLASSIC, NO_GUESS, Table
from minesweeper.terminal.console.abilities import Look
from minesweeper.terminal.drawing.style import HIGHLIGHTS, PLAIN
from minesweeper.terminal.drawing.text import Line

MODE_NAMES = {CLASSIC: "classic", NO_GUESS: "no guessing"}


def explanation(text: str, plain: str, look: Look) -> Line:
    """The solver's words, with each colour that they name painted in that colour."""
    if not look.colours:
        return [(plain or text, PLAIN)]
    return [
        (words, HIGHLIGHTS[Highlight(colour)] if colour else PLAIN)
        for words, colour in colour_runs(text)
    ]


def game_name(table: Table, field: Field) -> str:
    level = f"{field.width}×{field.height}" if table.level == CUSTOM else table.level.title()
    return f"{level}, {MODE_NAMES[table.mode]}"
