"""Draw the cells. Each is one canvas item, and cells that look the same share a photo."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable, Mapping

from minesweeper.controller.scene import Face, Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import touches_number
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION
from minesweeper.gui.playfield.art.painter import FLAGGED_MINE, PLAIN, Tile, TilePainter
from minesweeper.gui.playfield.art.tile_cache import TilePhotos, Tint
from minesweeper.gui.playfield.layout import Box
from minesweeper.language import whole_percent

# One call into Tcl for many items costs a fraction of a call for each.
_CREATE = """{canvas left top size columns images} {
    set index 0
    lmap image $images {
        set x [expr {$left + $index % $columns * $size}]
        set y [expr {$top + $index / $columns * $size}]
        incr index
        $canvas create image $x $y -anchor nw -image $image -tags cell
    }
}"""
_CHANGE = "{canvas pairs} {foreach {item image} $pairs {$canvas itemconfigure $item -image $image}}"
_MOVE = "{canvas pairs} {foreach {item down} $pairs {$canvas move $item 0 $down}}"


class CellGrid:
    """This class keeps the cells' canvas items in step with a scene.

    Cells are addressed by their index in the field. An effect can override a cell's tile or lift
    it.
    """

    def __init__(self, canvas: tk.Canvas, painter: TilePainter, area: Box, scene: Scene) -> None:
        self.scene = scene
        self._canvas = canvas
        self._area = area
        self._photos = TilePhotos(canvas, painter)
        self._overrides: dict[int, Tile] = {}
        self._lifts: dict[int, int] = {}
        self._drawn = [PLAIN[tile] for tile in self._visible(scene)]
        for index in (*scene.mines, *self._indexes(_decorated(scene))):
            self._drawn[index] = self.wanted(index)
        names = self._photos.names_of(self._drawn)
        place = area.left, area.top, painter.size, scene.field.width
        items = canvas.tk.call("apply", _CREATE, canvas, *place, names)
        self._items = [int(item) for item in canvas.tk.splitlist(items)]

    @property
    def painter(self) -> TilePainter:
        return self._photos.painter

    def destroy(self) -> None:
        self._canvas.delete("cell")
        self._photos.keep_only(set())

    def refit(self, painter: TilePainter, area: Box) -> None:
        """Change the size, position or look of all the cells, without visiting each item."""
        old, ratio = self._area, painter.size / self.painter.size
        self._canvas.scale("cell", old.left, old.top, ratio, ratio)
        self._canvas.move("cell", area.left - old.left, area.top - old.top)
        self._area = area
        if painter is not self.painter:
            self._photos.repaint(painter, self._photos.tint, set(self._drawn))
            self._redraw(self.scene.mines)  # Not every look shows them under their flags.

    def set_tint(self, tint: Tint) -> None:
        """Tint every cell except the mine that was hit and the highlighted cells."""
        if tint != self._photos.tint:
            self._photos.repaint(self.painter, tint, set(self._drawn))

    def show(self, scene: Scene, changed: list[int]) -> None:
        """Draw `scene`, whose tiles differ from the last one's at `changed`."""
        old, self.scene = self.scene, scene
        if scene.paused != old.paused:
            self._redraw(range(scene.field.area))
            return
        cells = {old.hover, scene.hover, old.cursor, scene.cursor, *old.pressed, *scene.pressed}
        cells.update(_differences(old.highlights, scene.highlights))
        cells.update(_differences(old.clicks, scene.clicks))
        # After a move, a cell may newly touch a number and so show odds that have not changed.
        cells.update({*old.odds, *scene.odds} if changed else _differences(old.odds, scene.odds))
        self._redraw([*changed, *(old.mines ^ scene.mines), *self._indexes(cells)])

    def override(self, tiles: Mapping[int, Tile]) -> None:
        """Show these tiles in place of the scene's until `release` is called."""
        self._overrides.update(tiles)
        self._redraw(tiles)

    def lift(self, heights: Mapping[int, int]) -> None:
        """Draw each cell this many pixels above its place. A height of 0 puts it back."""
        pairs: list[int] = []
        for index, height in heights.items():
            if down := self._lifts.get(index, 0) - height:
                self._lifts[index] = height
                pairs += self._items[index], down
        if pairs:
            self._canvas.tk.call("apply", _MOVE, self._canvas, pairs)

    def release(self, indexes: Iterable[int]) -> None:
        """Undo `override` or `hold`, so that these cells show the scene's tiles again."""
        self._redraw([index for index in indexes if self._overrides.pop(index, None)])

    def hold(self, indexes: Iterable[int]) -> None:
        """Keep these cells as they are now drawn, until `release`."""
        self._overrides.update({index: self._drawn[index] for index in indexes})

    def wanted(self, index: int) -> Tile:
        """Return the tile that the scene asks for at this index, ignoring effects."""
        scene = self.scene
        if scene.paused:
            return PLAIN[COVERED]
        byte, cell = scene.tiles[index], scene.field.cell_at(index)
        tile = PLAIN[byte]
        if (
            byte == FLAG
            and index in scene.mines
            and self.painter.sprite_set.look.effects.flagged_mines
        ):
            tile = FLAGGED_MINE
        if cell in scene.pressed and byte in (COVERED, QUESTION):
            tile = tile._replace(base="pressed")
        elif cell == scene.hover and tile.base == "covered" and scene.face is Face.HAPPY:
            tile = tile._replace(base="hover")
        if cell in scene.clicks:
            tile = tile._replace(highlight=scene.clicks[cell], frame=scene.highlights.get(cell))
        elif cell in scene.highlights:
            tile = tile._replace(highlight=scene.highlights[cell])
        if cell in scene.odds and _shows_odds(scene, cell):
            tile = tile._replace(percent=whole_percent(scene.odds[cell]))
        return tile._replace(cursor=True) if cell == scene.cursor else tile

    def _redraw(self, indexes: Iterable[int]) -> None:
        pairs: list[int | str] = []
        for index in indexes:
            tile = self._overrides.get(index) or self.wanted(index)
            if tile != self._drawn[index]:
                self._drawn[index] = tile
                pairs += self._items[index], self._photos.name_of(tile, index)
        if pairs:
            self._canvas.tk.call("apply", _CHANGE, self._canvas, pairs)
            if self._photos.is_crowded:
                self._photos.keep_only(set(self._drawn))

    def _indexes(self, cells: Iterable[Cell | None]) -> list[int]:
        field = self.scene.field
        return [field.index_of(cell) for cell in cells if cell and field.holds(cell)]

    @staticmethod
    def _visible(scene: Scene) -> bytes:
        return bytes([COVERED]) * scene.field.area if scene.paused else scene.tiles


def _shows_odds(scene: Scene, cell: Cell) -> bool:
    """Return whether to draw a cell's chance of being a mine on it.

    Uncertain cells that touch no number all have the same chance, which the caption gives. A flag
    on a certain mine needs nothing added.
    """
    chance, tile = scene.odds[cell], scene.tiles[scene.field.index_of(cell)]
    if tile not in (COVERED, FLAG, QUESTION) or (tile == FLAG and chance == 1):
        return False
    return chance in (0, 1) or touches_number(scene.field, scene.tiles, cell)


def changed_indexes(old: bytes, new: bytes, width: int) -> list[int]:
    """Return the indexes at which two boards of the same size differ."""
    if old == new:
        return []
    rows = (
        row for row in range(0, len(new), width) if old[row : row + width] != new[row : row + width]
    )
    return [index for row in rows for index in range(row, row + width) if old[index] != new[index]]


def _decorated(scene: Scene) -> set[Cell | None]:
    """Return the cells that may show more than their plain tile."""
    return {
        scene.hover,
        scene.cursor,
        *scene.pressed,
        *scene.highlights,
        *scene.clicks,
        *scene.odds,
    }


def _differences(old: Mapping[Cell, object], new: Mapping[Cell, object]) -> set[Cell]:
    if old is new or old == new:
        return set()
    return {cell for cell in (*old, *new) if old.get(cell) != new.get(cell)}
