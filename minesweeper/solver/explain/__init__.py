"""Saying a proof in words, a step at a time."""
