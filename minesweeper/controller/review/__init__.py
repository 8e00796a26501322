"""The review of a finished game: its replay, its moments and its timeline."""
