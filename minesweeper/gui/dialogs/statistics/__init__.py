"""This package is the Statistics dialog, with its pages and the dialogs that it opens."""
