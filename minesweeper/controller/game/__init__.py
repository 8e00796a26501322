"""Playing a game: dealing it, ruling on its moves, timing it, and what is said of it."""
