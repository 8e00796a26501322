"""This package plays the game in a terminal. It writes ANSI sequences and reads keys and clicks."""
