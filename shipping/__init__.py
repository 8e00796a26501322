"""Testing and shipping the game. `docs/shipping.md` explains it. Not part of the package."""
