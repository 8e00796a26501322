"""These dialogs choose a file to open or to save."""
