"""This package reads and writes replay files, most of them from other programs."""
