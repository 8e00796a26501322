"""This package holds the rules: fields, boards, positions, and what each move does."""
