"""This package decodes, cleans, highlights and breaks text, and reads INI files."""
