"""This package reads and writes files that hold a board or a position, but no moves."""
