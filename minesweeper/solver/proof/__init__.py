"""This package finds the easiest proof that a cell is safe, or that it is a mine.

The odds can show that a cell is safe, but not in a way that a person can follow. A proof can.

- deduction.py defines one step of reasoning.
- search.py chains steps into a proof.
- evidence.py tests exactly which numbers a claim needs.
- argument.py chooses among proofs, and is where callers start.
- patterns.py recognises the patterns that players know by name.

Cells are given by their index on the board throughout.
"""
