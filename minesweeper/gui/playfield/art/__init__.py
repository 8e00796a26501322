"""This package makes the playfield's images from sprite sheets, skins and the player's pictures."""
