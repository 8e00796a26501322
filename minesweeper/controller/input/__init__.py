"""The commands that a player can give, and the keys that give them."""
