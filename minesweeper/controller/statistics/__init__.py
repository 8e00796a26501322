"""This package holds a model of each page of Statistics, ready for a front end to draw."""
