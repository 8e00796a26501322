"""Tests that every catalogue is up to date and complete, and keeps what the code relies on."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from minesweeper.language.choice import ENGLISH, language_codes
from shipping.translations import (
    FOLDER,
    PACKAGE,
    compiled,
    is_translated,
    messages_in_source,
    read_catalogue,
)

CODES = sorted(path.stem for path in FOLDER.glob("*.po"))
UPDATE = "run: python -m shipping.translations"
# For each call, the place of the message among its arguments. A context comes before it.
CALLS = dict.fromkeys(("_", "N_", "ngettext", "Message", "PluralMessage"), 0) | dict.fromkeys(
    ("pgettext", "NP_", "npgettext"), 1
)

source_messages, catalogue_of = cache(messages_in_source), cache(read_catalogue)
each_language = pytest.mark.parametrize("code", CODES)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def entries(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def fields_in(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def faults_in(english, translation, context=None):
    """Return what a translation breaks. `english` holds the singular and any plural."""
    faults = []
    allowed = set().union(*map(fields_in, english))
    # A form may spell out its count, as "one cell" does. A date chooses its own parts.
    needed = set.intersection(*map(fields_in, english))
    if len(english) > 1:
        needed -= {"count"}
    if context == "date":
        needed, allowed = set(), fields_in(translation)
    has_forms = context in ("name", "list")
    for form in translation.split("|") if has_forms else [translation]:
        if not needed <= fields_in(form) <= allowed:
            faults.append("fields")
        if re.findall(r"</?\w+>", form) != re.findall(r"</?\w+>", english[-1]):
            faults.append("colour tags")
    if not has_forms and translation.count("|") != english[-1].count("|"):
        faults.append("number of entries")
    if translation.count("&") != english[-1].count("&"):
        faults.append("mnemonic")
    if re.search("[\u200b-\u200f\u2060\ufeff]", translation):
        faults.append("invisible character, which a terminal would measure wrongly")
    return faults


def test_babel_finds_every_message_in_the_source():
    found = {(context, english) for context, english, *_plural in entries(source_messages())}
    missed = []
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in CALLS:
                *context, text = call.args[: CALLS[name] + 1]
                if isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp):
                    missed.append(f"{path.name}:{call.lineno} builds its message from pieces")
                elif isinstance(text, ast.Constant):
                    key = getattr(context[0], "value", "?") if context else None, text.value
                    missed += [] if key in found else [f"{path.name}:{call.lineno}"]
    assert missed == []


def test_no_message_has_two_different_plurals():
    """Gettext looks a message up by its singular alone."""
    plurals = {}
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in CALLS:
                texts = [getattr(each, "value", None) for each in call.args[: CALLS[name] + 2]]
                key = tuple(texts[: CALLS[name] + 1])
                has_plural = name in ("ngettext", "npgettext", "PluralMessage")
                if all(isinstance(text, str) for text in key):
                    plurals.setdefault(key, set()).add(texts[-1] if has_plural else None)
    assert [key for key, found in plurals.items() if len(found) > 1] == []


def test_every_field_has_a_name():
    texts = [text for _context, *english in entries(source_messages()) for text in english]
    assert [text for text in texts if not all(map(str.isidentifier, fields_in(text)))] == []


def test_each_language_has_its_source_and_its_compiled_file():
    assert language_codes() == [ENGLISH, *CODES]


@each_language
def test_a_catalogue_has_exactly_the_messages_of_the_source(code):
    assert entries(catalogue_of(code)) == entries(source_messages()), UPDATE


@each_language
def test_the_compiled_file_is_up_to_date(code):
    assert (FOLDER / f"{code}.mo").read_bytes() == compiled(catalogue_of(code)), UPDATE


@each_language
def test_every_message_is_translated(code):
    messages = [message for message in catalogue_of(code) if message.id]
    assert [each.id for each in messages if each.fuzzy or not is_translated(each.string)] == []


@each_language
def test_every_translation_keeps_its_fields(code):
    faults = [
        (message.id, text, fault)
        for message in catalogue_of(code)
        for text in forms(message.string)
        if message.id and text
        for fault in faults_in(forms(message.id), text, message.context)
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Won in {time}.", "Gewonnen in {zeit}."),
        ("Won in {time}.", "Gewonnen."),
        ("the <blue>blue</blue> cell", "das blaue Feld"),
        ("&Game", "Spiel"),
        ("Mon|Tue", "Mo"),
    ],
)
def test_a_broken_translation_is_noticed(english, translation):
    assert faults_in([english], translation)
