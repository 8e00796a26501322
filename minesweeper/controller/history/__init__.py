"""This package imports and exports past games, and writes backups."""
