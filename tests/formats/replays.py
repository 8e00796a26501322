"""This module builds small replays from the formats' descriptions, without the game's writers.

All but the oldest MVF are on the board of `games.BOARD`: 3 wide, 2 high, with its mine at (2, 0).
"""

import math
import struct

# Opens (0, 0), then half a second later the last safe cell.
WINNING = [(0, "lc", 8, 8), (0, "lr", 8, 8), (450, "lc", 40, 24), (500, "lr", 40, 24)]

NAMES = "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"
CODES = {name: code for code, name in enumerate(NAMES, 1)}
AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


def clicks(text, size=16):
    """Turn text such as "lc 0 0, lr 0 0" into events on those cells, a tenth of a second apart."""
    words = (event.split() for event in text.split(","))
    return [
        (100 * number, kind, int(x) * size + size // 2, int(y) * size + size // 2)
        for number, (kind, x, y) in enumerate(words)
    ]


def rawvf(events=WINNING, header=""):
    lines = "".join(f"{ms / 1000:.3f} {kind} ({x} {y})\n" for ms, kind, x, y in events)
    return f"Width: 3\nHeight: 2\nMines: 1\n{header}Board:\n00*\n000\nEvents:\n{lines}".encode()


def avf(events=WINNING, marks=False, trailer=b"RealTime: 9.99\rSkin: 3.1\rAnn\rArbiter"):
    head = b"4abcd\6" + struct.pack(">BBH", 2, 1, 1) + bytes([1, 3])
    summary = b"[3|W3H2M1|17.4.2018.19:45:57:5503|17.19:46:00:5576|B2T9.99]"
    body = b""
    for ms, kind, x, y in events:
        (x1, x0), (y1, y0) = divmod(x % 65536, 256), divmod(y % 65536, 256)
        s1, s0 = divmod(ms // 1000 + 1, 256)
        body += bytes([AVF_CODES.get(kind, kind), x1, s0, x0, ms % 1000 // 10, y1, s1, y0])
    filler = b"a[b" + bytes([17 if marks else 127]) + b"9"
    return head + filler + summary + b"\7\6" + body + bytes(8) + b"cs=" + b"\r" * 17 + trailer


def old_evf(version, events=WINNING, size=16, mode=0, player=b"Ann", end=b"\xff"):
    head = bytes([version, 0]) + b"\0" * (version == 3)
    strings = [b"Program", player, b"", b"", b"1700000000000000", b"0", b"NZ"]
    strings += [b"device"] * (version >= 2)
    body = b"".join(struct.pack(">IHH", CODES[kind] << 24 | ms, x, y) for ms, kind, x, y in events)
    game = struct.pack(">BBHBHH", 2, 3, 1, size, mode, 99) + b"\1\2\3"
    return head + game + b"".join(text + b"\0" for text in strings) + b"\x20" + body + end


def new_evf(body, converted=False):
    head = bytes([4, 0x08 * converted, 0]) + struct.pack(">BBHBHH", 2, 3, 1, 16, 0, 99)
    times = struct.pack(">I2sQQ", 1, b"NZ", 1_700_000_000_000_000, 0)
    strings = b"Program\0" + b"Converter\0gbk\0" * converted + b"Ann\0contest\0id\0"
    return head + times + strings + b"\0\2id" + b"\x20" + b"\0\1speed\0" + body + b"\0\0\3sum"


def step(kind, wait, dx, dy):
    """Build one mouse event of EVF version 4."""
    return struct.pack(">BBhh", CODES[kind], wait, dx, dy)


def rmv_events(version, events):
    left, top = (12, 56) if version == 1 else (0, 0)
    return b"".join(
        struct.pack(">IBhh", CODES[kind] << 24 | ms, 0, x + left, y + top)
        for ms, kind, x, y in events
    )


def rmv(version, body=None, end=16, marks=False, mode=0, size=16, flags=b"", names=(b"Ann", b"A")):
    body = rmv_events(version, WINNING[1:]) if body is None else body
    sections = [
        *([b"#3BV:99#SCORE:9.99#"] if version == 1 else []),
        b"Program",
        struct.pack(">H", len(names)) + b"".join(bytes([len(name)]) + name for name in names),
        struct.pack(">IBBH", 1_700_000_000, 3, 2, 1) + bytes([2, 0]),
        flags and struct.pack(">H", len(flags) // 2) + flags,
        bytes([marks, 0, mode, 3]) + (bytes([99, 0, size]) if version == 2 else b""),
        *([b"extension"] if version == 2 else []),
        body + bytes([end, 0, 0, 9]),
        b"sum",
    ]
    head = b"*rmv" + struct.pack(">H", version) + b"\1\1" * (version == 2) + bytes(4)
    return head + struct.pack(">6HIH", *map(len, sections)) + b"".join(sections)


def evfs(*games, checksum=b"sum"):
    parts = (b"name\0" + struct.pack(">I", len(game)) + game + checksum for game in games)
    return struct.pack(">BH", 0, len(checksum)) + b"".join(parts)


def _samples(events, bits):
    """Yield the mouse's state after each event. `bits` stand for left, right and middle."""
    held = 0
    for ms, kind, x, y in events:
        bit = dict(zip("lrm", bits, strict=True))[kind[0]] * (kind != "mv")
        held = held | bit if kind[1] == "c" else held & ~bit
        yield ms, held, x, y


def mvf(year, events=WINNING, mode=1, marks=False, player=b"Ann", key=4711):
    """Build an MVF. `year` is the last digit of the year in its title, or None for no title."""
    is_97 = year not in (6, 7)
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    waves = [math.cos(c + 1000), math.sin(math.sqrt(b)), math.cos(c)]
    waves += [math.sin(math.sqrt(a) + 1000), math.cos(d), *([] if is_97 else [math.sin(d)])]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves)
    order = [place for digit in "0123456789" for place, sign in enumerate(digits) if sign == digit]
    body = b""
    for ms, held, x, y in _samples(events, (4, 1, 2)):
        if is_97:
            value = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            value = held | y + 32 << 3 | x + 32 << 14 | ms << 25
        shuffled = sum((value >> bit & 1) << place for bit, place in enumerate(order))
        body += shuffled.to_bytes(len(waves), "little")
    title = f"\x11Minesweeper Clone\t2004-200{year}".encode().ljust(74 if is_97 else 71)
    head = (bytes(7) if year is None else title) + struct.pack(
        ">BBH5B", 4, 17, 2018, 19, 45, 57, 4, mode
    )
    board = bytes(13 if is_97 else 3) + struct.pack(">?BBHBB", marks, 3, 2, 1, 3, 1)
    count = struct.pack(">H", key) + len(events).to_bytes(3, "big")
    return head + board + bytes([len(player)]) + player + count + body + bytes(32)


def old_mvf(tail=b"Ann" + b" " * 97 + b"\xff" * 22):
    """Build a half-second win on 8×8, with a mine at (1, 0). The last release is not stored."""
    events = [(0, "lc", 120, 120), (0, "lr", 120, 120), (200, "lc", 8, 24), (250, "lr", 8, 24)]
    samples = _samples([*events, (500, "lc", 8, 8)], (1, 4, 2))
    body = b"".join(struct.pack(">BBBHHx", 0, ms // 10, held, x, y) for ms, held, x, y in samples)
    return bytes([8, 8, 0, 1, 1, 0, 0, 0]) + body + bytes(8) + struct.pack(">HB", 0, 50) + tail
