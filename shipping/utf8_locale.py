"""Runs inside the Linux executable, before the game.

Python itself turns the C locale into C.UTF-8, but a frozen one does not. Tk would then read file
names as Latin-1 while Python writes them as UTF-8, and find no file in a folder with accents.
"""

import locale
import os
import sys

if sys.getfilesystemencoding() == "utf-8" and locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX"):
    os.environ["LC_ALL"] = "C.UTF-8"
