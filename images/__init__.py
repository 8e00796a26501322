"""This package renders the sprite sheets with Pillow. The game never imports it."""
