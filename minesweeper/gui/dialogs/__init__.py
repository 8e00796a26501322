"""This package holds the dialogs, which are imported when they are first opened.

A dialog is given the data and callbacks that it needs, never the main window.
"""
