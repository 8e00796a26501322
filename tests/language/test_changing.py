"""Tests that a change of language takes effect at once, and keeps what the player is doing."""

import re

import pytest

from minesweeper.coach.puzzles.topics import Mix
from minesweeper.controller.input.commands import Command
from minesweeper.language.choice import current_language
from minesweeper.store import Store
from tests.games import begin, caption_text, lose, run_if_available, start, wait_until_idle
from tests.language import made_up
from tests.reviews import slow_win
from tests.terminal.support.player import Player

pytestmark = pytest.mark.usefixtures("made_up_language", "repeatable_boards")


def hint(controller):
    begin(controller)
    for _ in range(3):
        run_if_available(controller, Command.HINT)


def puzzle_hint(controller):
    controller.practise(Mix.MIXED)
    wait_until_idle(controller)
    assert run_if_available(controller, Command.HINT)


@pytest.mark.parametrize("lead", [hint, lose, puzzle_hint, lambda controller: controller.learn(1)])
def test_the_caption_is_worded_again(lead, home):
    controller = start(home)
    lead(controller)
    wait_until_idle(controller)
    english, scene = caption_text(controller), controller.activity.scene()
    controller.language.choose("xx")
    wait_until_idle(controller)
    assert re.findall("[a-z]{2,}", caption_text(controller)) == []
    controller.language.choose("en")
    wait_until_idle(controller)
    assert caption_text(controller) == english and controller.activity.scene().tiles == scene.tiles
    controller.close()


def test_the_terminal_lists_the_languages_and_keeps_the_game():
    player = Player()
    player.press("1", " ", "escape")
    game = player.controller.main_game
    player.choose("Language")
    player.choose(made_up.NAME)
    assert re.findall("[a-z]{2,}", player.text) == [] and made_up.NAME in player.text
    assert Store().settings.language == "xx"
    assert player.controller.main_game is game and game.game.is_under_way
    player.controller.close()


@pytest.fixture
def driver(root):
    from tests.window.support.driver import WindowDriver

    driver = WindowDriver(root)
    yield driver
    driver.window.close()


def choose(driver, name):
    before = driver.dialog
    before.languages.choices.invoke(name)
    driver.until(lambda: driver.window.dialogs.open[-1] is not before)


def test_preferences_changes_the_whole_window(driver):
    from tests.language.window_text import WindowText, menu_entries

    driver.click((4, 4))
    game = driver.controller.main_game
    driver.controller.review(slow_win())
    driver.window.refresh()
    driver.until(lambda: driver.controller.activity.analysis.is_done)
    list(menu_entries(driver.window.menus))
    driver.pick("View", "Preferences")
    driver.dialog.pages.select(1)
    choose(driver, made_up.NAME)
    driver.until(lambda: driver.controller.activity.analysis.is_done)
    texts = WindowText(driver.root).texts + WindowText(driver.dialog).texts
    texts += [label for menu in menu_entries(driver.window.menus) for label, _ in menu]
    assert set(re.findall("[a-z]{2,}", " ".join(texts))) <= {"aplay"}
    assert driver.dialog.pages.index("current") == 1 and Store().settings.name == "Anonymous"
    assert driver.controller.main_game is game and game.game.is_under_way
    choose(driver, made_up.lengthened("Automatic"))
    assert current_language() == "en" and driver.root.title() == "Minesweeper - Review"


def test_chinese_and_japanese_get_their_own_fonts(driver, tmp_path):
    tcl = driver.root.tk.eval
    if "Noto Sans CJK SC" not in tcl("font families"):
        pytest.skip("this needs the Noto CJK fonts")
    usual, found = tcl("font actual TkMenuFont -family"), []
    for code in ("zh", "ja", "en"):
        with made_up.installed(tmp_path, code.replace("en", "xx")):
            driver.controller.language.choose(code)
            driver.window.refresh()
            font = driver.window.caption.text["font"]
            assert tcl(f"font actual {{{font}}} -family") == tcl("font actual TkMenuFont -family")
            found.append(tcl("font actual TkMenuFont -family"))
    assert found == ["Noto Sans CJK SC", "Noto Sans CJK JP", usual]


def test_tks_own_dialogs_follow_the_language(driver, tmp_path):
    tcl = driver.root.tk.eval
    assert tcl("namespace eval ::tk {mc &Cancel}") == "&Cancel"
    with made_up.installed(tmp_path, "de"):
        driver.controller.language.choose("de")
        driver.window.refresh()
        assert tcl("namespace eval ::tk {mc &Cancel}") in ("&Abbruch", "&Abbrechen")


def test_macos_leaves_out_a_mnemonic_in_brackets(root, monkeypatch):
    from minesweeper.gui.menus import mnemonics

    monkeypatch.setattr(mnemonics, "is_mac", lambda widget: False)
    assert mnemonics.text_and_underline(root, "自定义(&C)...") == ("自定义(C)...", 4)
    monkeypatch.setattr(mnemonics, "is_mac", lambda widget: True)
    assert mnemonics.text_and_underline(root, "自定义(&C)...") == ("自定义...", -1)
