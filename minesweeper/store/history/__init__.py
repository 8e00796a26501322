"""This package keeps past games, daily results and puzzle progress in SQLite and replay files."""
