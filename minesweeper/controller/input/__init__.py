"""This package lists the commands that a player can give, and the keys that give them."""
