#!/usr/bin/python3
# Not `env python3`: Windows would search the PATH for that, and open a console or the Store.
"""Double-click this file to play."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("minesweeper: this Python is too old: install 3.10 or newer from python.org")

from minesweeper.cli import main

sys.exit(main())
