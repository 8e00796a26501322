"""Tests of the real Russian catalogue: its fourth plural form, and its Windows code page."""

import shutil

import pytest

from minesweeper import Position
from minesweeper.cli import main
from minesweeper.language import choice, ngettext
from minesweeper.solver.explain.hints import hint_near
from shipping import translations
from tests.shared import SHARED, needs_shared


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (1, "Осталась одна мина."),
        (2, "Осталось 2 мины."),
        (11, "Осталось 11 мин."),
        (12, "Осталось 12 мин."),
        (21, "Осталась 21 мина."),
        (22, "Осталось 22 мины."),
    ],
)
def test_each_count_gets_its_plural_form(count, words):
    choice.set_language("ru")
    template = ngettext("{count} mine is left.", "{count} mines are left.", count)
    assert template.format(count=count) == words


@pytest.mark.parametrize(
    ("safe", "ending"),
    [(1, "оставшаяся закрытая клетка безопасна."), (21, "клетки (их 21) безопасны.")],
)
def test_a_proof_tells_one_cell_from_twenty_one(safe, ending):
    choice.set_language("ru")
    position = Position.parse(f"{safe + 2}x1x1\n1H{'H' * safe}")
    assert hint_near(position, None).steps[-1].text.endswith(ending)


def test_updating_the_catalogue_keeps_the_fourth_form(monkeypatch, tmp_path):
    before = translations.read_catalogue("ru")
    shutil.copy(translations.FOLDER / "ru.po", tmp_path)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(translations, "messages_in_source", lambda: template_of(before))
    translations.main(["ru"])
    after = translations.read_catalogue("ru")
    assert (after.num_plurals, after.plural_expr) == (4, before.plural_expr)
    assert [each.string for each in after] == [each.string for each in before]


def template_of(catalogue):
    """Return a catalogue's messages without translations. Reading the source would be slow."""
    template = translations.Catalog(creation_date=catalogue.creation_date)
    for message in filter(lambda message: message.id, catalogue):
        template.add(message.id, context=message.context)
    return template


@needs_shared
@pytest.mark.parametrize("language", ["ru", "en"])
def test_an_old_replay_shows_its_russian_name_only_in_russian(language, capsys):
    replay = SHARED / "samples" / "inputs" / "russian_name.rawvf"
    main(["info", str(replay), "--language", language])
    output = capsys.readouterr().out
    assert "3BV" in output and ("Иван Петров" in output) == (language == "ru")
