"""Opening the files and pasted text that a player brings, and saving a game to a file."""
