"""This package keeps the history whole: it migrates old data, finds damage and mends it."""
