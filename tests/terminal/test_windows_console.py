"""Test that input records, laid out as on Windows, become the right events."""

import struct
import subprocess
import sys

import pytest

from minesweeper.terminal.console.events import Decoder, MouseButton, MouseEvent
from minesweeper.terminal.console.windows_records import RecordConverter
from tests.shared import ROOT

LEFT, RIGHT, MIDDLE = 1, 2, 4
LEFT_CTRL, SHIFT, NUM_LOCK = 0x8, 0x10, 0x20
MOVED, DOUBLE_CLICK, WHEELED, TILTED = 1, 2, 4, 8
FOCUS, RESIZE = (struct.pack("<H2xI12x", kind, 1) for kind in (0x10, 0x4))


def key(code=0, character="\0", down=True, repeats=1, held=NUM_LOCK):
    return struct.pack("<H2xiHHHHI", 1, down, repeats, code, 0x55, ord(character), held)


def mouse(buttons, x=3, y=5, flags=0, held=NUM_LOCK):
    return struct.pack("<H2xhhiII", 2, x, y, buttons, held, flags)


def typed(text):
    return [key(character=character) for character in text]


def press(button, x=3, y=5):
    return MouseEvent(x, y, button, down=True)


def release(button, x=3, y=5):
    return MouseEvent(x, y, button, down=False)


MEANINGS = {
    "arrows": ([key(code) for code in range(0x25, 0x29)], ["left", "up", "right", "down"]),
    "paging": ([key(code) for code in range(0x21, 0x25)], ["pageup", "pagedown", "end", "home"]),
    "editing": ([key(0x2D), key(0x2E), key(8, "\b")], ["insert", "delete", "backspace"]),
    "F1 to F13": ([key(code) for code in range(0x70, 0x7D)], [f"f{n}" for n in range(1, 13)]),
    "tabs": ([key(9, "\t"), key(9, "\t", held=SHIFT)], ["tab", "backtab"]),
    "a release": ([key(0x46, "f"), key(0x46, "f", down=False), key(0x25, down=False)], ["f"]),
    "a held key": ([key(0x25, repeats=2), key(0x41, "a", repeats=2)], ["left", "left", "a", "a"]),
    "Shift alone": ([key(0x10, held=SHIFT), key(0x10, down=False)], []),
    "Alt and a number": ([key(0x12), key(0x61), key(0x12, "é", down=False)], ["é"]),
    "Ctrl+C": ([key(0x43, "\x03", held=LEFT_CTRL)], ["ctrl+c"]),
    "other scripts": (typed("à\ud83c\udf89\udf89雷"), ["à", "🎉", "雷"]),
    "VT input": (typed("\x1b[A\x1b[24~\x1b[<0;4;6M"), ["up", "f12", press(MouseButton.LEFT)]),
    "other records": ([FOCUS, RESIZE, mouse(0, flags=MOVED)], []),
    "a drag": (
        [mouse(LEFT), mouse(LEFT, 200, 0, MOVED), mouse(0, 200, -1)],
        [press(MouseButton.LEFT), release(MouseButton.LEFT, 200, 0)],
    ),
    "a chord": (
        [mouse(LEFT), mouse(LEFT | RIGHT), mouse(RIGHT), mouse(0)],
        [
            press(MouseButton.LEFT),
            press(MouseButton.RIGHT),
            release(MouseButton.LEFT),
            release(MouseButton.RIGHT),
        ],
    ),
    "a second click": ([mouse(MIDDLE, flags=DOUBLE_CLICK)], [press(MouseButton.MIDDLE)]),
    "Ctrl and a click": ([mouse(LEFT, held=LEFT_CTRL)], [press(MouseButton.RIGHT)]),
    "the wheel": (
        [mouse(turn << 16, flags=way) for way in (WHEELED, TILTED) for turn in (120, -120)],
        ["up", "down", "right", "left"],
    ),
}


@pytest.mark.parametrize(("records", "events"), MEANINGS.values(), ids=MEANINGS)
def test_records_mean_the_same_however_they_are_cut(records, events):
    for reads in (records, [b"".join(records)]):
        converter, decoder = RecordConverter(), Decoder("utf-8")
        assert [event for read in reads for event in decoder.feed(converter.feed(read))] == events


READS_ITS_OWN_CONSOLE = """
import ctypes, msvcrt, os, sys
from minesweeper.terminal.console.windows import WindowsConsole

records, answer = sys.stdin.buffer.read(), sys.stdout.buffer
sys.stdin = open(os.open("CONIN$", os.O_RDWR))
sys.stdout = open(os.open("CONOUT$", os.O_RDWR), "w")
handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
console = WindowsConsole()
with console:
    assert console.read(0).data == b""
    written = ctypes.byref(ctypes.c_ulong())
    assert ctypes.windll.kernel32.WriteConsoleInputW(handle, records, len(records) // 20, written)
    answer.write(console.read(1).data)
answer.flush()
"""


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this console")
def test_a_real_console_hands_over_its_records():
    done = subprocess.run(
        [sys.executable, "-c", READS_ITS_OWN_CONSOLE],
        input=b"".join([key(0x74), *typed("é"), FOCUS, key(0x26)]),
        capture_output=True,
        cwd=ROOT,
        creationflags=subprocess.CREATE_NO_WINDOW,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    assert Decoder("utf-8").feed(done.stdout) == ["f5", "é", "up"]
