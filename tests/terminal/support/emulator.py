"""Run a program on a real pseudo-terminal, and read its screen through pyte."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte

PROJECT = Path(__file__).parents[3]
ARROWS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}


def _adopt_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Emulator:
    def __init__(self, command, size=(80, 24), **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self.resize(*size)
        self.usual_mode = self.mode
        usual = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            cwd=PROJECT,
            env={**usual, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **environment},
            start_new_session=True,
            preexec_fn=_adopt_terminal,
        )

    @property
    def mode(self):
        return termios.tcgetattr(self.slave)

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    def find(self, text):
        self.wait_for(text)
        return next(
            (row.index(text), y) for y, row in enumerate(self.screen.display) if text in row
        )

    def send(self, *keys):
        os.write(self.master, "".join(ARROWS.get(key, key) for key in keys).encode())

    def click(self, x, y, button=0):
        self.send(*(f"\x1b[<{button};{x + 1};{y + 1}{end}" for end in "Mm"))

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def read(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 65536)
        self.output += data
        self._stream.feed(data)
        return True

    def wait_until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "\n".join(["timed out at", *self.screen.display])
            self.read(0.02)
        while self.read(0.02):  # The rest of the frame.
            pass

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        if self.master is not None:
            self.hang_up()
        self.process.wait()
        os.close(self.slave)
