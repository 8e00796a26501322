"""Messages that stay English for programs, and can be translated later for the player.

An error is the usual case. `str(error)` must be English, while a dialog shows the same error in
the player's language:

    raise ValueError(Message("Row {row} is too long.", row=3))
    ...
    show(translate(error))
"""

from __future__ import annotations

from typing import Any

from minesweeper.language.translation import _, ngettext


class Message(str):
    """An English sentence that remembers its template and its fields.

    A field may be another `Message`, or an error that carries one. It is then translated too.
    """

    template: str
    fields: dict[str, object]

    def __new__(cls, template: str, /, **fields: object) -> Message:
        message = super().__new__(cls, template.format(**fields))
        message.template, message.fields = template, fields
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        # Without this, copying or pickling an error would use the finished text as a template.
        return str, (str(self),)

    def translated_template(self) -> str:
        """Return the template in the player's language."""
        return _(self.template)


class PluralMessage(Message):
    """A `Message` whose wording depends on a number, which is its field `count`."""

    forms: tuple[str, str, int]

    def __new__(cls, singular: str, plural: str, count: int, /, **fields: object) -> PluralMessage:
        template = singular if count == 1 else plural
        message = super().__new__(cls, template, count=count, **fields)
        assert isinstance(message, PluralMessage)
        message.forms = singular, plural, count
        return message

    def translated_template(self) -> str:
        return ngettext(*self.forms)


def translate(source: object) -> str:
    """Return a `Message`, or an error that carries one, in the player's language.

    Anything else, such as an error from the operating system, is returned as `str` writes it.
    """
    if isinstance(source, BaseException) and len(source.args) == 1:
        source = source.args[0] if isinstance(source.args[0], Message) else source
    if not isinstance(source, Message):
        return str(source)
    fields = {
        name: translate(value) if isinstance(value, Message | BaseException) else value
        for name, value in source.fields.items()
    }
    return source.translated_template().format(**fields)
