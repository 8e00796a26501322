"""Finding the easiest deduction that proves a cell safe, or a mine."""
