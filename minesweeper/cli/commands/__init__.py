"""The commands that print and exit: a module each, loaded only when it is asked for."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from importlib import import_module
from keyword import iskeyword
from typing import Protocol

SUMMARIES = {
    "scores": "print the best times and statistics",
    "analyze": "print a position's mine probabilities and a hint",
    "generate": "print random boards as board text",
    "info": "describe a board or a replay",
    "review": "review a replay: its guesses, mistakes and pauses",
    "convert": "write a board or a replay in another format",
    "history": "print every past game",
    "import": "add replays, from files or folders, to the history",
}


class Subcommand(Protocol):
    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, options: Namespace) -> Iterable[str]:
        """The output, a line or a block at a time."""


def command_named(name: str) -> Subcommand:
    return import_module(f"{__name__}.{name}_" if iskeyword(name) else f"{__name__}.{name}")
