"""Positions to practise on: making them, judging an answer, and choosing what comes next."""
