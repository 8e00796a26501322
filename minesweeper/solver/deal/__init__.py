"""Dealing boards that need no guess."""
