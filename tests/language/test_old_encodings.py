"""Test terminals and pipes whose encoding has a language's letters, but not all its punctuation."""

import io
import sys

import pytest

from minesweeper.cli.console import show
from minesweeper.terminal.console.abilities import detect


@pytest.mark.parametrize(
    ("encoding", "text", "shown"),
    [
        ("latin-1", "« d’une » „Mine“", '« d\'une » "Mine"'),
        ("koi8-r", "«Сапёр» — игра…", '"Сапёр" - игра...'),
        ("gbk", "扫雷，\N{NO-BREAK SPACE}3", "扫雷， 3"),
        ("utf-8", "«d’une» —", "«d’une» —"),
    ],
)
def test_only_missing_punctuation_is_replaced(encoding, text, shown, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", output)
    show(text)
    assert output.buffer.getvalue().decode(encoding).rstrip() == shown
    assert detect({}, encoding).spell(text) == shown
