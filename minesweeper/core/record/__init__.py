"""The record of a game's timed moves, and the text that it is stored as."""
