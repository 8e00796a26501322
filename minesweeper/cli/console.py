"""Printing to streams that may be missing, closed, full, or unable to spell a player's name."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from minesweeper.core.text.plain_text import sanitise

BAD_INPUT = 2
INTERRUPTED = 130


def show(text: str) -> None:
    """Print on standard output. If its reader has gone, the program ends quietly."""
    try:
        _write(sys.stdout, text)
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is Windows' closed pipe.
            raise SystemExit(0) from None
        raise ValueError(f"standard output: {error.strerror}") from error


def warn(message: str) -> None:
    """Print one line on standard error."""
    with suppress(OSError):
        _write(sys.stderr, f"minesweeper: {sanitise(message)}")


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")
        stream.flush()
    except OSError:
        # Python flushes again as it exits, and would complain about what is left in the buffer.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
