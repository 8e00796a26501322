"""These tests check that scripts can read the commands' output, whatever the language is."""

import shutil
from gettext import NullTranslations

import pytest

from minesweeper.cli import main
from minesweeper.cli.commands import history
from minesweeper.cli.text import for_scripts
from minesweeper.language import format_time, translation
from tests.released.questions import HERE, lay_out_files

TEXT_COMMANDS = [
    "scores",
    "history",
    "info won.evf lost.rawvf left.evf",
    "review lost.rawvf",
    "review won.evf",
    "analyze guess.mine",
    "import won.evf",
]


class MarkingCatalogue(NullTranslations):
    """This catalogue translates a message by putting "§" before it."""

    def gettext(self, message):
        return f"§{message}"

    def ngettext(self, singular, plural, count):
        return f"§{plural}"


@pytest.fixture
def output(home, tmp_path, monkeypatch, capsys):
    """Return a function that runs a command on the sample games, and returns its output."""
    shutil.copytree(HERE / "home", home)
    lay_out_files(tmp_path)
    monkeypatch.chdir(tmp_path)

    def run(line):
        main(line.split())
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("line", TEXT_COMMANDS)
def test_text_has_ordinary_spaces_and_minus_signs(output, line):
    text = output(line)
    assert text and not text.startswith("minesweeper:")
    assert not {"\N{NO-BREAK SPACE}", "\N{MINUS SIGN}"} & set(text)


def test_a_negative_time_is_written_so_that_a_script_can_parse_it():
    assert for_scripts(format_time(-1500)) == "-1.50 s"


@pytest.mark.parametrize("line", ["scores", "info won.evf", "--help", "--size 9x9", "--zoom x"])
def test_text_for_people_is_translated(output, monkeypatch, line):
    monkeypatch.setattr(translation, "_catalogue", MarkingCatalogue())
    assert "§" in output(line)


@pytest.mark.parametrize(
    "line", ["review lost.rawvf --json", "analyze safe.mine --json", "history --csv"]
)
def test_json_and_csv_stay_in_english(output, monkeypatch, line):
    english = output(line)
    monkeypatch.setattr(translation, "_catalogue", MarkingCatalogue())
    assert output(line) == english


@pytest.mark.parametrize(
    ("flag", "text"), [("", "§Won\n"), ("--json", "Won\n"), ("--csv", "Won\n")]
)
def test_a_command_runs_in_english_only_for_json_and_csv(output, monkeypatch, flag, text):
    monkeypatch.setattr(translation, "_catalogue", MarkingCatalogue())
    monkeypatch.setattr(history, "run", lambda options: [translation._("Won")])
    assert output(f"history {flag}") == text
