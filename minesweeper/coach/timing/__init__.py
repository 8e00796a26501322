"""This package works out where the time of a game went. docs/review.md describes the method."""
