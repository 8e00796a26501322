"""Double-click this file to play."""

import sys

from minesweeper.cli import main

sys.exit(main())
