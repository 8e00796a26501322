"""Each module here is one screen of the terminal game, such as the menu or the board."""
