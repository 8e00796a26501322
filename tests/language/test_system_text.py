"""Test the text that comes from outside the game: the system's errors, and Tk's file chooser."""

import errno
import os
import sys

import pytest

from minesweeper.formats.errors import FileError, as_file_error
from minesweeper.gui.desktop.tk_language import TkLanguage
from minesweeper.gui.dialogs.files.chooser_labels import translate_chooser
from minesweeper.language import choice, translate
from minesweeper.store import Store
from minesweeper.store.files import disk
from tests.shared import ROOT

TRANSLATED = choice.language_codes()[1:]


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    choice.set_language(choice.ENGLISH)


@pytest.mark.parametrize(
    ("cause", "shown"),
    [(os.strerror(errno.EACCES), "нет прав доступа"), ("Its own words", "Its own words")],
)
def test_a_refused_file_is_explained_in_the_players_language(cause, shown):
    choice.set_language("ru")
    with pytest.raises(FileError) as caught, as_file_error("a.avf"):
        raise OSError(errno.EACCES, cause)
    assert str(caught.value) == f"a.avf: {cause}"
    assert translate(caught.value) == f"a.avf: {shown}"


def test_a_notice_gives_the_cause_in_the_players_language(monkeypatch):
    def refuse(path):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

    choice.set_language("ru")
    monkeypatch.setattr(disk, "read", refuse)
    assert "нет прав доступа" in " ".join(Store().take_notices())


def test_no_other_module_shows_the_systems_words():
    sources = (ROOT / "minesweeper").rglob("*.py")
    assert [path.name for path in sources if b"strerror" in path.read_bytes()] == ["os_errors.py"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own chooser")
@pytest.mark.parametrize("code", TRANSLATED)
def test_the_file_chooser_is_translated_and_its_mnemonics_differ(code, root):
    def shown(*label):
        return root.tk.call("namespace", "eval", "::tk::dialog::file", ("::msgcat::mc", *label))

    choice.set_language(code)
    TkLanguage(root)
    translate_chooser(root)
    try:
        files = ["File &name:", "Files of &type:", "Show &Hidden Files and Directories"]
        folders = ["&Selection:", "Show &Hidden Directories"]
        for labels in ([*files, "&Open"], [*files, "&Save"], [*folders, "&OK"]):
            texts = [shown(label) for label in ("&Directory:", "&Cancel", *labels)]
            assert not {*texts} & {*files, *folders}
            assert len({text.partition("&")[2][0].lower() for text in texts}) == len(texts)
        question = shown('File "%1$s" already exists.\nDo you want to overwrite it?', "a.avf")
        assert "a.avf" in question and "overwrite" not in question
    finally:
        root.tk.call("msgcat::mclocale", "en")
