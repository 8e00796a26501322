"""This package makes puzzles, judges the answers, and chooses which kind to ask next."""
