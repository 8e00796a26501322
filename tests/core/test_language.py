"""These tests check that labels and errors follow the language, and that ids stay English."""

from gettext import NullTranslations

import pytest

from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.rules.field import LEVELS, EntryError, Field, custom_field, field_name
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.core.text.plain_text import sentence
from minesweeper.core.text.rich_text import Span, fill
from minesweeper.formats import FileError, load_content
from minesweeper.language import translate, translation


class Bracketing(NullTranslations):
    """This catalogue translates a message by putting brackets around it."""

    def gettext(self, message):
        return f"[{message}]"

    def pgettext(self, context, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, count):
        return f"[{singular if count == 1 else plural}]"


@pytest.fixture
def other_language():
    translation.use_catalogue(Bracketing())
    yield
    translation.use_catalogue(translation.ENGLISH)


def test_a_field_is_named_by_its_level_or_its_size():
    assert field_name(LEVELS["expert"]) == "Expert"
    assert field_name(Field(30, 16, 1)) == "30×16, 1 mine"
    assert field_name(Field(30, 16, 98), with_mines=False) == "30×16"


def test_labels_are_translated_when_they_are_used(other_language):
    assert (Mode.HARD.value, Mode.HARD.label) == ("hard", "[No Guessing, Hard]")
    assert field_name(LEVELS["beginner"]) == "[Beginner]"
    assert field_name(Field(9, 9, 11)) == "[9×9, 11 mines]"
    assert METRICS["left"].label == "[Left clicks]"
    assert METRICS["left"].meaning == "[Clicks to open a cell.]"


def test_an_entry_is_known_by_its_id_in_any_language(other_language):
    with pytest.raises(EntryError) as caught:
        custom_field("9", "8", "10")
    assert caught.value.entry == "width"
    assert translate(caught.value) == "[Width must be a whole number from 9 to 30.]"


def test_a_file_error_is_english_for_programs_and_translated_for_players(tmp_path, other_language):
    path = tmp_path / "{board}.txt"
    path.write_bytes(b"*..\n.")
    with pytest.raises(FileError) as caught:
        load_content(str(path))
    cause = "line 2 has 1 cell, but the first has 3"
    assert str(caught.value) == f"{path}: {cause}"
    assert translate(caught.value) == f"[{path}: [{cause}]]"
    assert sentence(caught.value.cause) == f"[[{cause}].]"


def test_fill_follows_the_order_of_the_template_and_keeps_highlights():
    cell = (Span("the blue cell", Highlight.BLUE),)
    assert fill("{count} of {cell} {when}.", when="{now}", cell=cell, count=2) == (
        Span("2 of "),
        *cell,
        Span(" {now}."),
    )
