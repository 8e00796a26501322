"""This module puts what a board shows into words. The content always comes before the place."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from minesweeper.controller.scene import Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.places import place_name
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG
from minesweeper.language import NP_, format_list, pgettext

_CONTENTS = {
    0: NP_("what a cell shows", "Empty"),
    COVERED: NP_("what a cell shows", "Covered"),
    FLAG: NP_("what a cell shows", "Flag"),
    EXPLODED: NP_("what a cell shows", "Exploded mine"),
    MINE: NP_("what a cell shows", "Mine"),
    WRONG_FLAG: NP_("what a cell shows", "Wrong flag"),
}


def tile_at(scene: Scene, cell: Cell) -> int:
    """Return a cell's tile. A question mark from the window is just a covered cell here."""
    tile = scene.tiles[scene.field.index_of(cell)]
    return COVERED if tile == QUESTION else tile


def neighbours_of(scene: Scene, cell: Cell) -> list[Cell]:
    """Return the cells around a cell, in reading order."""
    return sorted(set(scene.field.block(cell)) - {cell}, key=scene.field.index_of)


def cell_text(scene: Scene, cell: Cell) -> str:
    """Return what one cell shows, as in "2, c4"."""
    return _phrase(tile_at(scene, cell), place_name(cell))


def grouped_lines(scene: Scene, cells: Iterable[Cell]) -> list[str]:
    """Return a line for each content among the cells, as in "Covered, b3 and b4".

    The cells that are not open come first, because the next move is about them.
    """
    places: dict[int, list[str]] = {}
    for cell in cells:
        places.setdefault(tile_at(scene, cell), []).append(place_name(cell))
    order = sorted(places, key=lambda tile: (tile < COVERED, tile))
    return [_phrase(tile, format_list(places[tile])) for tile in order]


def row_text(scene: Scene, y: int) -> str:
    """Return a row from left to right, as in "Covered, a4 to c4; 1, d4"."""
    phrases = []
    row = ((x, y) for x in range(scene.field.width))
    for tile, cells in groupby(row, key=lambda cell: tile_at(scene, cell)):
        names = [place_name(cell) for cell in cells]
        # Translators: This is a stretch of cells in a row, as in "a4 to c4".
        stretch = pgettext("cells", "{first} to {last}").format(first=names[0], last=names[-1])
        phrases.append(_phrase(tile, stretch if len(names) > 2 else format_list(names)))
    return pgettext("between the parts of a row", "; ").join(phrases)


def next_number(scene: Scene, after: Cell | None) -> Cell | None:
    """Return the next number in reading order that has a covered neighbour without a flag."""
    field = scene.field
    start = field.index_of(after) + 1 if after and field.holds(after) else 0
    for index in (*range(start, field.area), *range(start)):
        if scene.tiles[index] < COVERED:
            cell = field.cell_at(index)
            if any(tile_at(scene, near) == COVERED for near in field.block(cell)):
                return cell
    return None


def _phrase(tile: int, places: str) -> str:
    content = pgettext("what a cell shows", _CONTENTS[tile]) if tile in _CONTENTS else str(tile)
    # Translators: This says what some cells show and then where they are, as in "Flag, c4".
    return pgettext("cells", "{content}, {places}").format(content=content, places=places)
