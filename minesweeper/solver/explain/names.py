"""This module puts the names of things, such as "the two blue cells", into a proof's sentences.

Each sentence is one whole template, and its fields are names. Languages such as German and
Russian inflect a name by its role in the sentence. So a translation of a name may list several
forms with | between them, and a translation of a sentence picks one by its number: {cells:2}.
"""

from __future__ import annotations

import re
from string import Formatter

from minesweeper.language import pgettext

_STARTS_SENTENCE = re.compile(r"(^|[.?!] )$")
# In Chinese and Japanese a name may start with a place such as c4, which keeps its small letter.
_FIRST_LETTER = re.compile(r"^(<\w+>)?(?![a-z]+\d)(.)")


class Name:
    """A name holds the words for something on the board, in each of its grammatical forms."""

    def __init__(self, template: str, /, **fields: object) -> None:
        self.forms = template.format(**fields).split("|")

    def __format__(self, form: str) -> str:
        place = int(form or 1) - 1
        return self.forms[place if place < len(self.forms) else 0]

    def with_places(self, places: str) -> Name:
        """Return this name followed by a list of cells, as in "two known mines, c4 and d4,"."""
        # Translators: A name such as "two known mines", and where they are. Brackets are fine.
        template = pgettext("name with places", "{name}, {places},")
        forms = (template.format(name=form, places=places) for form in self.forms)
        return Name("{forms}", forms="|".join(forms))


def spelled(count: int) -> str:
    """Return a count as a word, such as "no" or "three", or in digits from 10 up."""
    # Translators: The counts 0 to 9 as they stand before a noun. Write digits, 0|1|2 and so on,
    # unless your words for them never change their form.
    words = pgettext("small counts", "no|one|two|three|four|five|six|seven|eight|nine").split("|")
    return words[count] if count < len(words) else str(count)


def say(template: str, /, **fields: object) -> str:
    """Fill in a translated sentence. A field that starts a sentence gets a capital letter."""
    text = ""
    for literal, field, form, _conversion in Formatter().parse(template):
        text += literal
        if field is not None:
            value = fields[field]
            words = format(value, form or "") if isinstance(value, Name) else str(value)
            text += _capitalised(words) if _STARTS_SENTENCE.search(text) else words
    # The comma after a list of places may meet the sentence's own punctuation.
    return re.sub(r",([,.:?])", r"\1", text)


def _capitalised(words: str) -> str:
    return _FIRST_LETTER.sub(lambda start: (start[1] or "") + start[2].upper(), words)
