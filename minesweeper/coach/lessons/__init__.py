"""This package holds the lessons, and the tutor that leads a player through one."""
