"""Tests of how the system's language is found and matched to a catalogue."""

import plistlib
import sys
from gettext import NullTranslations

import pytest

from minesweeper.language import choice, system


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("de_AT.UTF-8", "de"),
        ("de@euro", "de"),
        ("zh_CN.UTF-8", "zh"),
        ("zh-Hans-HK", "zh"),
        ("zh-SG", "zh"),
        ("zh_TW zh", "en"),
        ("zh-Hant-CN", "en"),
        ("zh-HK", "en"),
        ("pl_PL", "en"),
        ("pl_PL de", "de"),
        ("en-GB de", "en"),
        ("C", "en"),
        ("", "en"),
    ],
)
def test_the_first_language_that_the_game_has_is_chosen(tags, code, monkeypatch):
    monkeypatch.setattr(choice, "language_codes", lambda: ["en", "de", "zh"])
    assert choice.best_match(tags.split()) == code


def test_the_first_variable_that_is_set_decides():
    variables = {"LANGUAGE": "ru:de", "LC_ALL": "fr_FR", "LC_MESSAGES": "es_ES", "LANG": "ja_JP"}
    found = []
    for name in list(variables):
        found.append(system.from_environment(variables))
        variables[name] = ""
    assert found == [["ru", "de"], ["fr_FR"], ["es_ES"], ["ja_JP"]]
    assert system.from_environment(variables) == []


def test_macos_names_its_languages_in_the_global_preferences(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system.system_languages() == ["fr"]
    path = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN"]}, fmt=plistlib.FMT_BINARY))
    assert system.system_languages() == ["zh-Hans-CN"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this call")
def test_windows_names_its_display_language():
    first, *_others = system.system_languages()
    assert first[:2].isalpha() and "\0" not in first


def test_a_language_that_has_no_name_yet_is_not_listed_as_english(monkeypatch):
    monkeypatch.setattr(choice, "_catalogue", lambda code: NullTranslations())
    assert [choice.language_name(code) for code in ("en", "it")] == ["English", "it"]
