"""This package draws the parts of the playfield: the frame, header, cells and overlays."""
