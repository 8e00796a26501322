"""This package holds the rules, the record of a game and its metrics. It does no I/O."""
