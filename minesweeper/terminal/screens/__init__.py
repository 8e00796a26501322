"""The pages of the terminal game."""
