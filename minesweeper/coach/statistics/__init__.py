"""This package works out what many games say together: trends, and what would gain most."""
