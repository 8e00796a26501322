"""Test the launcher under Wine, started as a double click would start it."""

import time

from shipping import wine
from tests.shipping import e2e_checks
from tests.shipping.e2e_checks import SEED, output_of
from tests.shipping.player import (
    FIELD,
    WON,
    find_face,
    screenshot,
    wait_for,
    wait_for_window,
    xdotool,
)
from tests.shipping.windows.common import drives_the_screen

# Wine plays through ALSA, which this makes into a sound card that writes to a file.
RECORDER = 'pcm.!default {{ type file; slave.pcm {{ type null }}; format raw; file "{}" }}'


def keep_screenshot(name):
    time.sleep(1)  # For it to be painted. No result depends on this.
    wine.SCREENSHOTS.mkdir(exist_ok=True)
    picture = screenshot()
    picture.crop(picture.getbbox()).save(wine.SCREENSHOTS / f"{name}.png")


@drives_the_screen
def test_pythonw_plays(script):
    e2e_checks.plays_to_a_win_and_a_loss(script)


@drives_the_screen
def test_the_native_menus_open_every_dialog(script):
    e2e_checks.opens_its_dialogs(script, keep_screenshot)


@drives_the_screen
def test_the_window_has_our_icon_as_its_dialogs_do(script):
    def icon_of(window):
        return output_of(["xprop", "-id", window, "32c", " $0+", "_NET_WM_ICON"])

    with script.play() as player:
        main = xdotool("getactivewindow")
        player.choose("h", "a")
        wait_for_window("About Minesweeper")
        wait_for(lambda: icon_of(main) == icon_of(xdotool("getactivewindow")), "the same icon")
        player.leave_dialog("About Minesweeper")


@drives_the_screen
def test_scores_are_kept_in_app_data(script):
    e2e_checks.keeps_scores_across_restarts(script)


@drives_the_screen
def test_a_click_outside_a_dialog_closes_it_and_does_not_reach_the_board(script):
    with script.play("--seed", SEED) as player:
        board = player.start(script.home)
        for mine in sorted(board.mines)[:2]:
            player.choose("g", "c")
            wait_for_window("Custom Field")
            xdotool("getactivewindow", "windowmove", "--sync", 50, 50)
            player.click(mine)
            wait_for_window("Minesweeper")
        player.clear(script.home)
        wait_for_window(WON)
        wait_for(lambda: find_face("cool"), "the sunglasses")
        player.open_menu("g")
        keep_screenshot("Game menu")
        xdotool("key", "Escape", "Escape")


@drives_the_screen
def test_sound_reaches_the_sound_card(script):
    heard, alsa = script.folder / "heard.raw", script.folder / "alsa.conf"
    alsa.write_text(RECORDER.format(heard), encoding="utf-8")
    script.environment["ALSA_CONFIG_PATH"] = str(alsa)
    script.write_settings(sound="yes")
    with script.play() as player:

        def flag_and_listen():
            player.click(FIELD.centre, button=3)
            return heard.exists() and heard.read_bytes().strip(b"\0")

        wait_for(flag_and_listen, "a sound")
