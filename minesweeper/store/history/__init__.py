"""Past games, daily results and puzzle progress, kept in a database and in replay files."""
