"""Where the data folder is, and how its files are written and locked safely."""
