"""The rules of the game: fields, boards, positions, and what each move does."""
