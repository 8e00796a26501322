"""Games under way, which are saved after each move so that they can be resumed."""
