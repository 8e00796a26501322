"""The metrics of a board and of a game, such as 3BV, clicks and efficiency."""
