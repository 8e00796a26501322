"""This package works out where the time of a game went, and how its pace compares with the best.

docs/review.md describes the method.
"""
