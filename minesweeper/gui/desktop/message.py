"""This module shows a message on a Linux desktop without Tk."""

from __future__ import annotations

import os
import shutil
import subprocess
import textwrap
from contextlib import suppress


def show_without_tk(title: str, message: str) -> None:
    """Show an error with the first program for it that the desktop has, and do not wait for it."""
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return
    commands = (
        ["zenity", "--error", "--no-markup", f"--title={title}", f"--text={message}"],
        ["kdialog", "--title", title, "--error", message],
        ["xmessage", "-center", "-default", "okay", "-title", title, textwrap.fill(message, 60)],
        ["notify-send", "--urgency=critical", title, message],
    )
    for command in commands:
        if shutil.which(command[0]):
            with suppress(OSError):
                quiet = subprocess.DEVNULL
                subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
                return
