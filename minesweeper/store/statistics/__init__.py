"""This package answers the questions that Statistics asks about the past games."""
