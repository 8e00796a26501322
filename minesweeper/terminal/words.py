"""Wording that several screens share."""

from __future__ import annotations

from minesweeper.core.field import CUSTOM, Field
from minesweeper.core.mode import Mode
from minesweeper.core.text import colour_runs
from minesweeper.core.tiles import Highlight
from minesweeper.store.scores import Table
from minesweeper.terminal.console.abilities import Abilities
from minesweeper.terminal.drawing.style import HIGHLIGHTS, PLAIN
from minesweeper.terminal.drawing.text import Line

MODE_NAMES = {mode: mode.label.lower() for mode in Mode}


def explanation(text: str, plain: str, abilities: Abilities) -> Line:
    """The solver's words, with each colour that they name painted in that colour."""
    if not abilities.colours:
        return [(plain or text, PLAIN)]
    return [
        (words, HIGHLIGHTS[Highlight(colour)] if colour else PLAIN)
        for words, colour in colour_runs(text)
    ]


def game_name(table: Table, field: Field) -> str:
    level = f"{field.width}×{field.height}" if table.level == CUSTOM else table.level.title()
    return f"{level}, {MODE_NAMES[table.mode]}"
