"""This package measures boards and games: 3BV, clicks, efficiency and the rest."""
