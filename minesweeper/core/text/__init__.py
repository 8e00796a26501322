"""Helpers for text: decoding files, reading INI files, and words that point at the board."""
