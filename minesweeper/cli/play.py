"""This module starts the game, in the window, in the terminal, or line by line."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING

from minesweeper.cli.console import BAD_INPUT, show, warn
from minesweeper.cli.language import command_language, use_english_if_unprintable
from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import Message, translate

if TYPE_CHECKING:
    from argparse import Namespace

    from minesweeper.controller.controller import Launch

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def without_arguments(language: str | None) -> int:
    """Start the window without parsing any arguments, and return the exit code."""
    collect_garbage_rarely()
    from minesweeper.controller.controller import Launch

    return _in_window(Launch(), language)


def with_options(options: Namespace, language: str | None) -> int:
    """Start the game that the options ask for, and return the exit code."""
    collect_garbage_rarely()
    launch = _launch(options)
    if options.plain:
        from minesweeper.plain import app

        use_english_if_unprintable()
        return app.run(launch, show, language)
    if options.terminal:
        return _in_terminal(launch, language)
    skin = _checked_skin_path(options.skin)
    return _in_window(launch, language, options.zoom, options.theme, skin)


def collect_garbage_rarely() -> None:
    """Make Python's garbage collector run far less often than it usually does.

    Starting the game, and reading a long one, make many objects but no garbage. Each collection
    would walk them all for nothing, while the player waits.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def show_error(message: str) -> None:
    """Show an error in a dialog, for a player who has no console."""
    from minesweeper.gui import start

    start.show_error(sanitise(message))


def _checked_skin_path(path: str | None) -> str | None:
    """Return the skin's absolute path. A file that is no skin is refused before a window opens."""
    if path is None:
        return None
    from minesweeper.formats.skins.skin import load_skin

    load_skin(path)
    return os.path.abspath(path)


def _launch(options: Namespace) -> Launch:
    """Turn the options into a `Launch`, or raise ValueError if they contradict each other."""
    from minesweeper.cli.options import mode_of
    from minesweeper.controller.controller import Launch

    launch = Launch(
        field=options.field,
        seed=options.seed,
        mode=mode_of(options),
        custom=options.size is not None,
    )
    if options.daily:
        if launch != Launch() or options.file is not None:
            raise ValueError(
                Message(
                    "a day has just one board: leave out FILE, --level, --size, --seed and --mode"
                )
            )
        return Launch(daily=True)
    if options.file is None:
        if launch.field is not None:
            # This raises ValueError if the mines leave no room for a first click.
            launch.field.mine_candidates(launch.field.centre)
        return launch
    if launch != Launch():
        raise ValueError(
            Message(
                "a FILE has its own board: leave out --level, --size, --mines, --seed and --mode"
            )
        )
    from minesweeper.formats import load_content

    return Launch(record=load_content(options.file))


def _in_window(
    launch: Launch,
    language: str | None,
    zoom: int | None = None,
    theme: str | None = None,
    skin: str | None = None,
) -> int:
    """Play in the window. If none can open, play in the terminal if there is one."""
    from minesweeper.gui import NoWindow, start

    try:
        return start.run(launch, zoom, theme, skin, language=language)
    except NoWindow as error:
        cause, advice = error.cause, error.args[0]
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return _in_terminal(launch, language, cause)
    with command_language(language):
        warn(translate(advice))
    if not (sys.stderr and sys.stderr.isatty()):  # After a double click, nobody sees that line.
        show_error(translate(advice))
    return BAD_INPUT


def _in_terminal(launch: Launch, language: str | None, notice: str = "") -> int:
    from minesweeper.terminal import app

    use_english_if_unprintable()
    return app.run(launch, notice, language=language)
