"""Start a private virtual screen with a window manager, for tests, benchmarks and screenshots."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

PROGRAMS = ("Xvfb", "openbox", "xdotool", "xprop")
IS_X11 = sys.platform not in ("win32", "darwin")


def missing_programs():
    """Return the programs that the virtual screen needs and that are not installed."""
    return [name for name in PROGRAMS if IS_X11 and not shutil.which(name)]


@contextmanager
def _running(command, **options):
    """Run a program silently for the length of the block."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen(size="1920x1080"):
    """Point DISPLAY at a new screen, so that nothing moves the pointer of a real desktop.

    On Windows and macOS there is only the real screen, and this does nothing.
    """
    if not IS_X11:
        yield
        return
    before = os.environ.get("DISPLAY")
    with ExitStack() as stack:
        answer, ask = os.pipe()
        server = ["Xvfb", "-displayfd", str(ask), "-screen", "0", f"{size}x24", "-dpi", "96"]
        stack.enter_context(_running([*server, "-nolisten", "tcp", "-noreset"], pass_fds=[ask]))
        os.close(ask)
        with open(answer) as pipe:
            os.environ["DISPLAY"] = ":" + pipe.readline().strip()
        try:
            stack.enter_context(_running(["openbox", "--sm-disable"]))
            _wait_for_window_manager()
            # The first shortcut sent to a new server is sometimes lost, so send a harmless one.
            subprocess.run(["xdotool", "key", "shift"], check=True)
            yield
        finally:
            os.environ.pop("DISPLAY")
            if before is not None:
                os.environ["DISPLAY"] = before


def _wait_for_window_manager():
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        found = subprocess.run(["xprop", "-root", "_NET_CLIENT_LIST"], capture_output=True)
        if b"WINDOW" in found.stdout:
            return
        time.sleep(0.05)
    raise RuntimeError("the window manager did not start")
