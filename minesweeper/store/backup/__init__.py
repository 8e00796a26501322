"""This package writes a backup, and merges a backup or another data folder into this one."""
