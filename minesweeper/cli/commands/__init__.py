"""This package holds the commands that print and exit. Each is imported only when it is run."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from importlib import import_module
from keyword import iskeyword
from typing import Protocol

from minesweeper.language import N_

SUMMARIES = {
    "scores": N_("print the best times and statistics"),
    "analyze": N_("print a position's mine probabilities and a hint"),
    "generate": N_("print random boards as board text"),
    "info": N_("describe a board or a replay"),
    "review": N_("review a replay: its guesses, mistakes and pauses"),
    "convert": N_("write a board or a replay in another format"),
    "history": N_("print every past game"),
    "import": N_("add replays, a backup or another data folder to the history"),
    "backup": N_("write all your games, times and settings to one zip file"),
}


class Subcommand(Protocol):
    """Every command's module has these two functions."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Add the command's own arguments to its parser."""

    def run(self, options: Namespace) -> Iterable[str]:
        """Do the work, and yield the output a line or a block at a time."""


def command_named(name: str) -> Subcommand:
    """Import and return a command's module. A Python keyword gets an underscore after it."""
    return import_module(f"{__name__}.{name}_" if iskeyword(name) else f"{__name__}.{name}")
