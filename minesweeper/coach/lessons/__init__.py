"""The tutorial: its lessons, and the tutor that leads a player through one."""
