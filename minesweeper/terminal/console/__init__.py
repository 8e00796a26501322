"""The terminal itself: its modes, what it can show, and the events that it sends."""
