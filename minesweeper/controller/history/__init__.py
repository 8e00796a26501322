"""This package imports and exports past games, and prepares what Statistics shows."""
