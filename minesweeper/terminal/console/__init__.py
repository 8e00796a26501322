"""This package talks to the terminal: it sets its modes, learns what it can show, reads input."""
