"""This package deals with the desktop: screens, fonts, sound, and each system's conventions."""
