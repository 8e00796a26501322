"""Renders the sprite sheets with Pillow. The game never imports this package."""
