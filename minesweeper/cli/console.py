"""This module prints to streams that may be missing, closed or full."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import Message, cause_of
from minesweeper.language.system import with_plainer_signs

# These are exit codes.
BAD_INPUT = 2
INTERRUPTED = 130


def show(text: str) -> None:
    """Print a line on standard output. If nothing reads it any more, end the program quietly."""
    try:
        _write(sys.stdout, text)
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a closed pipe.
            raise SystemExit(0) from None
        raise ValueError(Message("standard output: {cause}", cause=cause_of(error))) from error


def warn(message: str) -> None:
    """Print one line on standard error."""
    with suppress(OSError):
        _write(sys.stderr, f"minesweeper: {sanitise(message)}")


def _write(stream: TextIO | None, text: str) -> None:
    """Write a line, and escape any character that the stream's encoding does not have."""
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    text = with_plainer_signs(text, encoding)
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")
        stream.flush()
    except OSError:
        # Python flushes again as it exits, and would complain about what is left in the buffer.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
