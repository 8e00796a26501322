"""This package rates puzzles and the player, and chooses the puzzles that suit the player."""
