"""This package finds the data folder, and writes and locks its files safely."""
