"""Test how system packages and environments are prepared."""

import io
import os
import sys

import pytest

from shipping import system
from shipping.environment import conda_environment, make_if_outdated
from shipping.tools import Failure

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Linux")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Make a folder the whole PATH, with a fake apt-get that adds a program for each package."""
    script = """#!/bin/sh
for word; do
    [ "$named" ] && /bin/cp "$0" "$PATH/$word"
    [ "$word" = --no-install-recommends ] && named=yes
done
exit 0
"""
    (tmp_path / "apt-get").write_text(script, encoding="utf-8")
    (tmp_path / "apt-get").chmod(0o755)
    (tmp_path / "env").symlink_to("/usr/bin/env")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    return tmp_path


@on_linux
def test_root_gets_the_missing_packages_installed(programs, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    system.require([system.program("env", "coreutils"), system.program("openbox")])
    assert (programs / "openbox").exists()
    assert not (programs / "coreutils").exists()


@on_linux
@pytest.mark.parametrize(
    ("typed", "installs"),
    [("y\n", True), ("Yes\n", True), ("n\n", False), ("\n", False), ("\x04", False)],
)
def test_at_a_terminal_it_asks_first(programs, monkeypatch, capsys, typed, installs):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    keyboard, terminal = os.openpty()
    with open(keyboard, "wb", buffering=0) as keys, open(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        keys.write(typed.encode())
        advice = system.provide([system.program("openbox")])
    assert "openbox? [y/N]" in capsys.readouterr().out
    assert (programs / "openbox").exists() == installs
    assert advice.endswith("sudo apt install openbox") != installs


@on_linux
def test_another_user_gets_them_named(programs, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(Failure, match=r"sudo apt install xvfb openbox$"):
        system.require([system.program("Xvfb", "xvfb"), system.program("openbox")])
    assert not (programs / "openbox").exists()


def test_a_missing_micromamba_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match="micromamba on the PATH"):
        conda_environment(tmp_path / "python", "python")


def test_a_folder_is_made_again_only_after_a_change_or_an_interruption(tmp_path):
    def interrupted():
        raise Failure("no network")

    made = []
    make_if_outdated(tmp_path, ["a"], lambda: made.append("first"))
    make_if_outdated(tmp_path, ["a"], lambda: made.append("unchanged"))
    make_if_outdated(tmp_path, ["b"], lambda: made.append("changed"))
    with pytest.raises(Failure):
        make_if_outdated(tmp_path, ["c"], interrupted)
    make_if_outdated(tmp_path, ["b"], lambda: made.append("interrupted"))
    assert made == ["first", "changed", "interrupted"]
