"""These tests check that scripts can read the commands' output, whatever the language is."""

import re
import shutil

import pytest

from minesweeper.cli import main
from minesweeper.cli.text import for_scripts
from minesweeper.language import format_time
from tests.released.questions import HERE, lay_out_files

RUSSIAN = "[\N{CYRILLIC SMALL LETTER A}-\N{CYRILLIC SMALL LETTER YA}]"
TEXT_COMMANDS = [
    "scores",
    "history",
    "info won.evf lost.rawvf left.evf",
    "review lost.rawvf",
    "review won.evf",
    "analyze guess.mine",
    "import won.evf",
]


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


@pytest.mark.parametrize("line", [*TEXT_COMMANDS, "--help", "--size 9x9", "--zoom x"])
def test_text_for_people_is_translated_only_on_request(output, monkeypatch, line):
    monkeypatch.setenv("LANGUAGE", "ru")
    assert not re.search(RUSSIAN, output(line))
    assert re.search(RUSSIAN, output(f"--language ru {line}"))


@pytest.mark.parametrize(
    "line",
    [
        "review lost.rawvf --json",
        "analyze safe.mine --json",
        "info won.evf --json",
        "scores --json",
        "history --json",
        "history --csv",
    ],
)
def test_json_and_csv_stay_in_english(output, line):
    assert output(f"{line} --language ru") == output(line)
