"""Test how the bytes from a terminal become keys and clicks."""

import random

import pytest

from minesweeper.terminal.console.clicks import Clicks
from minesweeper.terminal.console.events import Decoder, MouseButton, MouseEvent

MEANINGS = {
    b"\x1b[A": ["up"],
    b"\x1bOB": ["down"],
    b"\x1b[1;5C": ["right"],
    b"\x1bOQ": ["f2"],
    b"\x1b[13~": ["f3"],
    b"\x1b[[A": ["f1"],
    b"\x1b[6~": ["pagedown"],
    b"\x1b[2~": ["insert"],
    b"\x1bOP\x1bOS\x1b[1;2S\x1b[14~\x1b[[D": ["f1", "f4", "f4", "f4", "f4"],
    b"\x1b[15~\x1b[[E\x1b[17~\x1b[18~\x1b[19~": ["f5", "f5", "f6", "f7", "f8"],
    b"\x1b[20~\x1b[21~\x1b[23~\x1b[24;5~": ["f9", "f10", "f11", "f12"],
    b"\x1b[25~": [],
    b"\x1b\x1b[D": ["escape", "left"],
    b"\x1b ": ["escape", " "],
    b"\r": ["enter"],
    b"\x7f": ["backspace"],
    b"\x19": ["ctrl+y"],
    "é雷🎉".encode(): ["é", "雷", "🎉"],
    b"\xffq": ["q"],
    b"\x1b[<0;200;3M": [MouseEvent(199, 2, MouseButton.LEFT, down=True)],
    b"\x1b[<2;1;1m": [MouseEvent(0, 0, MouseButton.RIGHT, down=False)],
    b"\x1b[<16;1;1M": [MouseEvent(0, 0, MouseButton.RIGHT, down=True)],
    b"\x1b[<65;1;1M": ["down"],
    b"\x1b[<35;1;1M": [],
    b"\x1b[M \xc8#": [MouseEvent(167, 2, MouseButton.LEFT, down=True)],
    b"\x1b[M#!!": [MouseEvent(0, 0, MouseButton.ANY, down=False)],
}


@pytest.mark.parametrize(("data", "events"), MEANINGS.items())
def test_input_means_the_same_however_it_is_cut(data, events):
    for size in range(1, len(data) + 1):
        decoder = Decoder("utf-8")
        reads = [data[start : start + size] for start in range(0, len(data), size)]
        assert [event for read in reads for event in decoder.feed(read)] == events
        assert decoder.sequence_timeout is None


def test_escape_alone_needs_a_short_silence():
    decoder = Decoder("utf-8")
    assert decoder.feed(b"\x1b") == []
    assert decoder.sequence_timeout <= 0.1
    assert decoder.give_up() == ["escape"]
    assert decoder.feed(b"O") == ["O"]


def test_a_very_late_tail_is_still_an_arrow_and_never_letters():
    decoder = Decoder("utf-8")
    decoder.feed(b"\x1b")
    decoder.give_up()
    assert decoder.feed(b"[C") == ["right"]


def test_a_sequence_that_never_ends_is_not_escape():
    decoder = Decoder("utf-8")
    decoder.feed(b"\x1b[1;")
    assert decoder.give_up() == []


def test_noise_does_not_jam_the_decoder():
    dice, decoder = random.Random(1), Decoder("utf-8")
    for _ in range(2000):
        decoder.feed(bytes(dice.choices(b"\x1b\x1b[[<M;m0O~\xe9\x00", k=dice.randrange(12))))
        decoder.give_up()
        assert decoder.feed(b"\x1b[A") == ["up"]


@pytest.mark.parametrize(
    ("actions", "clicks"),
    [
        ("L l", [None, MouseButton.LEFT]),
        ("R r", [MouseButton.RIGHT, None]),
        ("M m", [None, MouseButton.MIDDLE]),
        ("L R l r", [None, None, MouseButton.MIDDLE, None]),
        ("l", [None]),
    ],
)
def test_presses_and_releases_make_clicks(actions, clicks):
    machine = Clicks()
    events = [
        MouseEvent(0, 0, MouseButton("lmr".index(a.lower())), a.isupper()) for a in actions.split()
    ]
    assert [machine.feed(event) for event in events] == clicks
