"""This package draws the charts of Statistics. The maths of their axes is free of Tk."""
