"""This package decodes and cleans text, reads INI files, and builds highlighted text."""
