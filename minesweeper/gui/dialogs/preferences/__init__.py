"""This package holds the Preferences dialog and its pages."""
