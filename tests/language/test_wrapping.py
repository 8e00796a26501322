"""Tests of how text without spaces is wrapped."""

from minesweeper.controller.scene import Caption
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.rich_text import Span
from minesweeper.terminal.drawing.style import PLAIN, STRONG
from minesweeper.terminal.drawing.text import width, wrap

PARTS = "这个3周围只有两格（", "蓝色", "），所以都是雷。用时12.34秒，「チェック」。"


def check(lines):
    assert "".join(lines).replace("●", "") == "".join(PARTS)  # The window adds the symbol.
    assert [line for line in lines if line[0] in "，。）」ェッ" or line[-1] in "（「"] == []
    assert any("12.34秒" in line for line in lines)


def test_the_terminal_keeps_punctuation_and_numbers_in_place():
    paragraph = list(zip(PARTS, (PLAIN, STRONG, PLAIN), strict=True))
    for room in range(10, 60):
        lines = ["".join(text for text, _ in line) for line in wrap(paragraph, room)]
        check(lines)
        assert all(room - 9 < width(line) <= room for line in lines[:-1])


def test_the_caption_does_too(root):
    from minesweeper.gui.panels.caption import CaptionSpace
    from tests.window.support.driver import WindowDriver

    window = WindowDriver(root).window
    text = window.caption.text
    words = tuple(map(Span, PARTS, (None, Highlight.BLUE, None)))
    window.caption.show(Caption(words=words), {}, CaptionSpace(2, 500))
    for room in range(110, 300, 7):
        text.place(width=room)
        root.update_idletasks()
        lines, start = [], "1.0"
        while text.compare(start, "<", "end - 1 chars"):
            end = text.index(f"{start} display lineend + 1 chars")
            lines.append("".join(text.get(start, end).split()))
            start = end
        check(lines)
    window.close()


def test_a_dialog_s_label_does_too(root):
    from tkinter import ttk

    from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel

    label = WrappedLabel(root, text="".join(PARTS))
    for room in range(110, 300, 7):
        label.configure(wraplength=room)
        check(label["text"].split("\n"))
        # Tk has added no line of its own.
        assert label.winfo_reqheight() == ttk.Label(root, text=label["text"]).winfo_reqheight()
    label.configure(text="Words with spaces are left to Tk. " * 5)
    assert label["text"] == "Words with spaces are left to Tk. " * 5
