"""This package keeps past games and daily results in SQLite, and their replays in files."""
