"""Where pixels come from: sprite sheets, the player's own pictures, and painted tiles."""
