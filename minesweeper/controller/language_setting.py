"""This module keeps the game's language in step with the player's setting."""

from __future__ import annotations

import os
from collections.abc import Callable

from minesweeper.core.text.ini import Ini
from minesweeper.language import choice, pgettext
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME, data_folder
from minesweeper.store.ini.settings import Settings

AUTO = Settings.language.default


def stored_language() -> str:
    """Return the code of the player's language, without opening the store or changing a file."""
    try:
        ini = Ini(disk.read(os.path.join(data_folder(), INI_NAME)))
    except OSError:
        ini = Ini()  # The store reports this when it is opened.
    return choice.resolve_language(Settings.language.read(ini))


class LanguageSetting:
    """This applies the language in the settings, now and whenever it changes.

    A terminal that cannot show the language gets English. `on_change` is called after each later
    change of language.
    """

    def __init__(
        self, settings: Settings, is_terminal: bool, on_change: Callable[[], None]
    ) -> None:
        self._settings, self._is_terminal, self._on_change = settings, is_terminal, on_change
        self._apply()
        settings.listen(self._on_setting)

    @property
    def chosen(self) -> str:
        """Return the key of `choices` that is in use."""
        code = self._settings.language
        return code if code in self.choices() else AUTO

    def choices(self) -> dict[str, str]:
        """Return the label of `AUTO`, and of each language that can be shown, by its code."""
        codes = filter(self._is_shown, choice.language_codes())
        # Translators: This choice in the list of languages follows the system's language.
        automatic = pgettext("language", "Automatic")
        return {AUTO: automatic} | {code: choice.language_name(code) for code in codes}

    def choose(self, code: str) -> None:
        """Store one of `choices`, which takes effect at once."""
        self._settings.language = code

    def _is_shown(self, code: str) -> bool:
        return not self._is_terminal or choice.is_printable(code)

    def _on_setting(self) -> None:
        before = choice.current_language()
        if self._settings.language != self._applied:
            self._apply()
        if choice.current_language() != before:
            self._on_change()

    def _apply(self) -> None:
        self._applied = self._settings.language
        code = choice.resolve_language(self._applied)
        if not self._is_shown(code):
            code = choice.ENGLISH
        if code != choice.current_language():
            choice.set_language(code)
