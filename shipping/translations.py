"""Bring the translations up to date with the code: python -m shipping.translations [CODE]

This collects the messages from the source, merges them into each language's .po file, and
compiles the .mo files that the game reads. Given a language code that has no .po file yet, it
starts one. It needs Babel, which `python tests/run.py` installs in .venv.
"""

from __future__ import annotations

from argparse import ArgumentParser
from datetime import datetime, timezone
from io import BytesIO
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from shipping.tools import ROOT, Failure, exit_after, say

PACKAGE = ROOT / "minesweeper"
FOLDER = PACKAGE / "language" / "catalogues"

# Babel's way to say which arguments of a call are the message, its plural and its context.
_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "NP_": DEFAULT_KEYWORDS["pgettext"],
    "Message": None,
    "PluralMessage": DEFAULT_KEYWORDS["ngettext"],
}
# With a fixed date, the files change only when a message does.
_DATE = datetime(2026, 12, 29, tzinfo=timezone.utc)


def messages_in_source() -> Catalog:
    """Return a catalogue of every message in the game, without translations."""
    catalogue = Catalog(project="minesweeper", creation_date=_DATE)
    for path in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        place = path.relative_to(PACKAGE).as_posix()
        found = extract_from_file(
            "python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for _line, text, notes, context in found:
            # Line numbers are left out, since they would change with every edit.
            catalogue.add(text, locations=[(place, 0)], auto_comments=notes, context=context)
    return catalogue


def read_catalogue(code: str) -> Catalog:
    """Return the catalogue in a language's .po file."""
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """Return the content of a catalogue's .mo file. Translations marked fuzzy are left out."""
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def save_catalogue(code: str, catalogue: Catalog) -> None:
    """Write a language's .po file, and the .mo file that is compiled from it."""
    for message in catalogue:
        # With these flags, Poedit would take the "% o" in "50% of" for a field, and refuse a
        # choice of form such as {cells:2}. The tests check the fields instead.
        message.flags -= {"python-format", "python-brace-format"}
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    (FOLDER / f"{code}.mo").write_bytes(compiled(read_catalogue(code)))


def _new_catalogue(code: str) -> Catalog:
    try:
        catalogue = Catalog(code, project="minesweeper", revision_date=_DATE, fuzzy=False)
    except (ValueError, UnknownLocaleError):
        catalogue = Catalog()
    if catalogue.locale is None or not (code.isalpha() and code.islower()):
        raise Failure(f"{code} is not a language code, such as it or pl")
    catalogue.header_comment = "# Minesweeper's messages. See docs/languages.md."
    # Left alone, Babel fills these with made-up names and addresses.
    catalogue.version = "1"
    catalogue.last_translator = catalogue.language_team = "none"
    catalogue.msgid_bugs_address = "none"
    return catalogue


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="python -m shipping.translations", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="update only these languages")
    existing = sorted(path.stem for path in FOLDER.glob("*.po"))
    codes = parser.parse_args(arguments).codes or existing
    source = messages_in_source()
    for code in codes:
        catalogue = read_catalogue(code) if code in existing else _new_catalogue(code)
        catalogue.update(source, no_fuzzy_matching=True)
        save_catalogue(code, catalogue)
        missing = sum(not is_translated(message.string) for message in catalogue)
        say(f"{code}: {len(catalogue)} messages, {missing} still to translate")


def is_translated(text: str | list[str] | tuple[str, ...] | None) -> bool:
    """Tell whether a message's translation is filled in, in every plural form."""
    return bool(text) if text is None or isinstance(text, str) else all(text)


if __name__ == "__main__":
    exit_after(main)
