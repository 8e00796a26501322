"""This package reads Minesweeper X skins, which are Windows bitmaps."""
