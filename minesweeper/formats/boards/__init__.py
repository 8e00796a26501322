"""Readers and writers for files that hold a board or a position, but no moves."""
