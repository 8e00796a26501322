"""The reader for Minesweeper X skins, which are Windows bitmaps."""
