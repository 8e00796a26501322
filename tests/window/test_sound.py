"""These tests cover the sounds, and the programs that play them."""

import sys
import time
import wave
from array import array

import pytest

from minesweeper.gui.desktop.synth import SOUNDS, write_wav

posix_players = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's players")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Return a function that puts a fake sound player on an otherwise empty PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)

    return install


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_audible_and_free_of_clicks(tmp_path, name):
    write_wav(str(tmp_path / "sound.wav"), name)
    with wave.open(str(tmp_path / "sound.wav")) as file:
        samples = array("h", file.readframes(file.getnframes()))
        assert len(samples) / file.getframerate() <= 1
    assert 5000 < max(map(abs, samples)) < 25000
    assert abs(samples[0]) < 100 and abs(samples[-1]) < 100


@posix_players
def test_each_move_has_its_sound_once_sound_is_on(install, open_driver, tmp_path):
    log = tmp_path / "played"
    install("aplay", f'echo "${{1##*/}}" >> "{log}"')
    log.write_bytes(b"")
    driver = open_driver("*....* ...... *....*")
    driver.click((1, 0))
    steps = [
        lambda: driver.pick("Game", "Sound"),
        lambda: driver.click((0, 1)),
        lambda: driver.click((2, 1)),
        lambda: driver.click((0, 0), "R"),
        lambda: driver.click((5, 0)),
        lambda: (driver.key("Control+z"), driver.click((5, 1))),
    ]
    for count, step in enumerate(steps, 1):
        step()
        driver.until(lambda count=count: log.read_bytes().count(b"\n") == count)
    names = log.read_text(encoding="utf-8").replace(".wav", "").split()
    assert names == ["flag", "open", "cascade", "flag", "lose", "win"]


@posix_players
def test_players_never_pile_up(install, open_driver, monkeypatch):
    import subprocess

    from minesweeper.gui.desktop.sound import MOST_AT_ONCE

    install("paplay", "exec /bin/sleep 30")
    driver = open_driver()
    children, spawn = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: children.append(spawn(*a, **k)) or children[-1]
    )
    driver.pick("Game", "Sound")
    for x in range(9):
        driver.click((x, 0), "R")
    assert len(children) == 10 and sum(child.poll() is None for child in children) == MOST_AT_ONCE
    driver.window.close()
    assert all(child.poll() is not None for child in children)


@posix_players
def test_the_menu_says_why_there_is_no_sound(install, open_driver):
    def label():
        menu, index = driver.entry("Game", "Sound")
        return menu.entrycget(index, "label")

    install("pw-play", "exit 1")
    install("aplay", "exit 1")
    driver = open_driver()
    assert label() == "Sound"
    driver.pick("Game", "Sound")

    def tried_them_all():
        driver.click((0, 0), "R")
        time.sleep(0.01)
        return label() == "Sound (no audio device)"

    driver.until(tried_them_all)


@posix_players
def test_without_a_player_the_item_is_greyed(install, open_driver):
    driver = open_driver()
    assert not driver.is_enabled("Game", "Sound (no aplay found)")
