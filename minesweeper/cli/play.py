"""Starting a game: in the window, or in the terminal."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING

from minesweeper.cli.console import BAD_INPUT, warn
from minesweeper.core.text.plain_text import sanitise

if TYPE_CHECKING:
    from argparse import Namespace

    from minesweeper.controller.controller import Launch

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def plain() -> int:
    """A start with no arguments, which does without the cost of parsing them."""
    # Starting makes many objects and no garbage, so looking for some would only delay the paint.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from minesweeper.controller.controller import Launch

    return _in_window(Launch(), None, None, None)


def as_asked(options: Namespace) -> int:
    launch = _launch(options)
    if options.terminal:
        return _in_terminal(launch)
    return _in_window(launch, options.zoom, options.theme, _skin(options.skin))


def show_error(message: str) -> None:
    """Tell a player who has no console."""
    from minesweeper.gui import start

    start.show_error(sanitise(message))


def _skin(path: str | None) -> str | None:
    """Any other kind of file is refused before a window opens."""
    if path is None:
        return None
    from minesweeper.formats.skins.skin import load_skin

    load_skin(path)
    return os.path.abspath(path)


def _launch(options: Namespace) -> Launch:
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
                "a day has just one board: leave out FILE, --level, --size, --seed and --mode"
            )
        return Launch(daily=True)
    if options.file is None:
        if launch.field is not None:
            launch.field.spots(launch.field.centre)  # Refuses mines that leave no first click.
        return launch
    if launch != Launch():
        raise ValueError(
            "a FILE has its own board: leave out --level, --size, --mines, --seed and --mode"
        )
    from minesweeper.formats import load_content

    return Launch(record=load_content(options.file))


def _in_window(launch: Launch, zoom: int | None, theme: str | None, skin: str | None) -> int:
    from minesweeper.gui import NoWindow, start

    try:
        return start.run(launch, zoom, theme, skin)
    except NoWindow as error:
        cause, advice = error.cause, str(error)
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return _in_terminal(launch, cause)
    warn(advice)
    return BAD_INPUT


def _in_terminal(launch: Launch, notice: str = "") -> int:
    from minesweeper.terminal import app

    return app.run(launch, notice)
