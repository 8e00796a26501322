"""This package holds the Sprint: one minute of clearing what can be proved, against the clock."""
