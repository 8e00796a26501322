"""The dialogs for choosing a file to open or to save."""
