"""These are quick tests of a player's moves: which were easy, and which were the opening burst."""
