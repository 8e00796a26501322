"""This package animates the playfield. Each effect is a function of the time since it began."""
