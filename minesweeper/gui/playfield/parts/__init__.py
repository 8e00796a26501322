"""The parts of the playfield: its frame, header, cells and overlays."""
