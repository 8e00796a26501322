"""This package holds the playfield's themes, and the colours and styles around it."""
