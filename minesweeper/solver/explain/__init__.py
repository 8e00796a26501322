"""This package puts a proof into words, one step at a time.

hints.py builds a hint. wording.py turns a whole proof into steps, using sentences.py for each
deduction and supposing.py for each supposition. cell_names.py decides how cells are referred to.
"""
