"""These tests cover the table of commands, and the keys that the player chooses."""

import random
from types import SimpleNamespace

import pytest

from minesweeper.controller.input.commands import CURSOR_CHOICES, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.language import translation
from minesweeper.store import Store
from tests.games import begin, caption_text, run_if_available, start
from tests.terminal.support.player import Player, board_launch


def keymap(terminal=False):
    return Keymap(Store().settings, terminal)


def with_ini(home, text):
    """Return the keymap that results from a settings file with this text."""
    home.mkdir(exist_ok=True)
    (home / "minesweeper.ini").write_bytes(text.encode("utf-8-sig"))
    return keymap()


def clashes(keys):
    """Return each command and key for which a rival command has the same key."""
    return [(c, key) for c in Command for key in keys.keys(c) if keys.rivals(c, key)]


@pytest.mark.parametrize("terminal", [False, True])
@pytest.mark.parametrize("choice", CURSOR_CHOICES)
def test_no_ready_made_set_of_keys_has_a_clash_or_takes_a_commands_last_key(terminal, choice):
    keymap().choose_cursor(choice)
    keys = keymap(terminal)
    assert clashes(keys) == [] and keys.cursor_name == choice
    assert all(keys.keys(command) for command in Command if command.spec.keys)


def test_a_commands_id_is_its_name_as_the_settings_file_has_always_stored_it():
    assert all(command.id == name.lower() for name, command in Command.__members__.items())


def test_labels_and_key_names_follow_the_language_while_ids_do_not(monkeypatch):
    keys = keymap()
    assert (Command.SAVE_AS.menu_label, Command.SAVE_AS.label) == ("Sa&ve As...", "Save As")
    texts = {"Sa&ve As...": "保存(&V)…", "Ctrl": "Strg", "Space": "Leertaste"}
    catalogue = SimpleNamespace(pgettext=lambda context, text: texts.get(text, text))
    monkeypatch.setattr(translation, "_catalogue", catalogue)
    assert (Command.SAVE_AS.menu_label, Command.SAVE_AS.label) == ("保存(&V)…", "保存")
    assert keys.names(Command.ZOOM_IN) == ["Strg++", "Strg+="]
    assert keys.say(Command.OPEN, "{key}: {what}", what="{x}") == "Leertaste: {x}"
    assert (keys.keys(Command.OPEN)[0], keys.commands("Ctrl+S")) == ("Space", [Command.SAVE_AS])


def test_hint_makes_way_for_hjkl_and_comes_back():
    keys = keymap()
    keys.choose_cursor("H J K L")
    assert (keys.commands("h"), keys.commands("i")) == ([Command.LEFT], [Command.HINT])
    keys.choose_cursor("W A S D")
    assert (keys.commands("h"), keys.commands("a")) == ([Command.HINT], [Command.LEFT])


def test_a_hint_without_a_key_gets_none_from_a_choice_of_cursor_keys():
    keys = keymap()
    keys.assign({Command.HINT: ()})
    for choice in ("H J K L", "Arrows"):
        keys.choose_cursor(choice)
        assert keys.keys(Command.HINT) == ()


@pytest.mark.parametrize("changes", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_any_choices_leave_no_clash_keep_the_fixed_keys_and_can_be_reset(changes):
    chance, keys = random.Random(1), keymap()
    usual = {command: keys.keys(command) for command in Command}
    for _ in range(changes):
        wanted = chance.sample(["H", "O", "Space", "F2", "Escape", "Left", ",", "Ctrl+,", "#"], 2)
        command = chance.choice(list(Command))
        keys.assign({command: wanted})
        again = keymap()
        assert set(wanted) - {"F2", "Escape"} <= set(again.keys(command))
        assert all(again.keys(each) == keys.keys(each) for each in Command)
        assert clashes(keymap(terminal=True)) == []
        assert (again.commands("F2"), again.commands("Escape")) == ([Command.NEW], [Command.BACK])
    keys.reset()
    assert {command: keymap().keys(command) for command in Command} == usual


def test_a_bad_key_in_the_file_falls_back_alone(home):
    text = "[Keys]\r\nHINT = banana\r\nodds = None\r\nundo = ctrl+u, f5\r\npause = F2\r\nx = y\r\n"
    keys = with_ini(home, text)
    found = [keys.keys(c) for c in (Command.HINT, Command.ODDS, Command.UNDO, Command.PAUSE)]
    assert found == [("H",), (), ("Ctrl+U", "F5"), ("P",)]


def test_a_key_chosen_in_the_file_is_taken_from_its_usual_command(home):
    keys = with_ini(home, "[keys]\npause = h\nredo = h\n")
    assert keys.commands("H") == [Command.PAUSE]


def test_captions_name_the_keys_in_force(home):
    controller = start(home)
    begin(controller)
    run_if_available(controller, Command.PAUSE)
    controller.keys.assign({Command.PAUSE: ["F9"]})
    assert caption_text(controller) == "Paused. Click or press F9 to go on."
    controller.keys.assign({Command.PAUSE: []})
    assert caption_text(controller) == "Paused. Click to go on."
    controller.close()


def test_the_terminal_obeys_the_same_keys():
    keymap().choose_cursor("W A S D")
    keymap().assign({Command.MARK: ["N"], Command.HINT: []})
    player = Player(board_launch())
    assert "W A S D move" in player.text and "N flag" in player.text and "hint" not in player.text
    player.press(*"wwaanh")
    assert player.find("[⚑]")[1] == player.find(":)")[1] + 1 and "Look at" not in player.text
    assert not player.controller.activity.game.conditions.helped
