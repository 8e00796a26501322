"""Tests of messages that are English for programs and translated for the player."""

import pickle
from gettext import NullTranslations

import pytest

from minesweeper.language import Message, PluralMessage, _, translate, translation


class Marked(NullTranslations):
    """A catalogue that puts brackets around every message."""

    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, count):
        return f"[{super().ngettext(singular, plural, count)}]"


@pytest.fixture(autouse=True)
def marked():
    translation.use_catalogue(Marked())
    yield
    translation.use_catalogue(translation.ENGLISH)


def test_an_error_is_english_until_it_is_translated():
    cause = ValueError(PluralMessage("{count} row is bad.", "{count} rows are bad.", 2))
    error = ValueError(Message("{name}: {cause}", name="a{b}.txt", cause=cause))
    assert str(error) == "a{b}.txt: 2 rows are bad."
    assert translate(error) == "[a{b}.txt: [2 rows are bad.]]"


def test_an_error_without_a_message_is_shown_as_it_is():
    assert translate(OSError(2, "No such file")) == "[Errno 2] No such file"


def test_an_error_survives_pickling():
    error = ValueError(Message("Bad {text}.", text="{x}"))
    assert str(pickle.loads(pickle.dumps(error))) == "Bad {x}."


def test_text_for_programs_stays_english():
    with translation.in_english():
        assert _("Won") == "Won"
    assert _("Won") == "[Won]"
