"""These tests check that a program written for release 1.0 or 1.1 gets the same results today."""

import pytest

from tests.released import questions_1_1
from tests.released.comparing import differences
from tests.released.questions import (
    CALLS,
    COMMANDS,
    call,
    command,
    lasting_part,
    lay_out_files,
    read_json,
)

ANSWERS = read_json("answers.json")
ANSWERS_1_1 = read_json("answers_1_1.json")


def marked_if_slow(expression):
    """Mark as slow the hinted Expert games, and the deals of very dense or very large boards."""
    is_slow = expression.startswith(("hinted_game(30", "digest([no_guess_board"))
    return pytest.param(expression, marks=[pytest.mark.slow] if is_slow else [])


@pytest.mark.parametrize("expression", [marked_if_slow(each) for each in CALLS])
def test_the_python_interface(expression):
    assert list(differences(ANSWERS[expression], call(expression))) == []


@pytest.mark.parametrize("line", COMMANDS)
def test_the_command_line(line, tmp_path, monkeypatch):
    lay_out_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert list(differences(ANSWERS[line], command(line))) == []


@pytest.mark.parametrize("line", questions_1_1.COMMANDS)
def test_the_command_line_of_release_1_1(line, tmp_path, monkeypatch):
    lay_out_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert list(differences(ANSWERS_1_1[line], lasting_part(line, command(line)))) == []


@pytest.mark.parametrize(
    ("new", "count"),
    [
        ({"won": True, "cells": [0.5], "added": 1}, 0),
        ({"won": 1, "cells": [0.5]}, 1),
        ({"won": True, "cells": [0.5, 0.5]}, 1),
        ({"cells": [0.50001]}, 2),
    ],
)
def test_only_a_new_key_passes_unnoticed(new, count):
    assert len(list(differences({"won": True, "cells": [0.5]}, new))) == count
