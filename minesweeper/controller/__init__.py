"""This package runs the game for both front ends: the window and the terminal.

It turns commands and moves into a scene and a caption to draw. It never draws anything itself.
"""
