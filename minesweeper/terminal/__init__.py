"""The game in a terminal: ANSI sequences out, keys and mouse reports in."""
