"""This package records a game's timed moves, replays them, and stores them as text."""
