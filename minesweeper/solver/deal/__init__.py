"""This package deals boards that need no guess, and moves the mines for Fair Guesses."""
