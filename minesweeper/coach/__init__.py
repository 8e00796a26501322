"""What makes the player better: reviews, lessons, puzzles, progress. No front end, no disk."""
