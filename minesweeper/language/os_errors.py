"""This module lets the operating system's usual errors be shown in the player's language."""

from __future__ import annotations

import errno

from minesweeper.language.message import Message

# The system words these in English, whatever the game's language is.
_CAUSES: dict[int | None, Message] = {
    errno.EACCES: Message("Permission denied"),
    errno.EPERM: Message("Operation not permitted"),
    errno.ENOENT: Message("No such file or directory"),
    errno.EEXIST: Message("File exists"),
    errno.EISDIR: Message("Is a directory"),
    errno.ENOTDIR: Message("Not a directory"),
    errno.ENAMETOOLONG: Message("File name too long"),
    errno.ENOSPC: Message("No space left on device"),
    errno.EROFS: Message("Read-only file system"),
    errno.EIO: Message("Input/output error"),
}


def cause_of(error: BaseException) -> object:
    """Return why a file could not be used, for `translate` or as a field of a `Message`.

    A rare cause is left in the system's words. So is one that Windows has worded itself, since it
    is more exact and already in the user's language.
    """
    if not isinstance(error, OSError) or not error.strerror:
        return error
    known = _CAUSES.get(error.errno)
    return known if known == error.strerror else error.strerror
