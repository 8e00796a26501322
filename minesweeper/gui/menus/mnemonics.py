"""This module handles mnemonics: the underlined letters that pick an entry from the keyboard.

A label marks its mnemonic as "&Game", or as "游戏(&G)" if no key types its characters.
"""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Sequence
from string import ascii_uppercase

from minesweeper.gui.desktop.system import is_mac

_IN_BRACKETS = re.compile(r" ?\(&.\)")


def with_mnemonics(labels: Sequence[str]) -> list[str]:
    """Return the labels, each with `&` before its first letter that no earlier label has taken.

    A label with no free letter, such as a Chinese one, gets a Latin letter in brackets.
    """
    taken: set[str] = set()
    marked = []
    for label in labels:
        for index, letter in enumerate(label):
            is_on_a_key = letter.islower() or letter.isupper() or letter.isdigit()
            if is_on_a_key and letter.upper() not in taken:
                marked.append(f"{label[:index]}&{label[index:]}")
                break
        else:
            letter = next(free for free in ascii_uppercase if free not in taken)
            marked.append(f"{label}(&{letter})")
        taken.add(letter.upper())
    return marked


def text_and_underline(widget: tk.Misc, label: str) -> tuple[str, int]:
    """Return a label's text, and the index of its underlined letter or -1.

    macOS has no mnemonics, so a letter in brackets is left out there.
    """
    if is_mac(widget):
        label = without_brackets(label)
    return label.replace("&", ""), label.find("&")


def without_brackets(label: str) -> str:
    """Return a label without its mnemonic, if that is a letter in brackets."""
    return _IN_BRACKETS.sub("", label)
