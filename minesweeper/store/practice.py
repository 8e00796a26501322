"""Store the player's answers to puzzles, the puzzles to repeat, and the Sprint's scores."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from minesweeper.store.files.journal import Journals

# A game that was searched by older rules is searched again. Release 1.1 counts as version 1.
_SEARCH_VERSION = 2


class StoredAnswer(NamedTuple):
    """One answer to a puzzle."""

    technique: str  # The id of the puzzle's kind.
    date: int  # Seconds since 1970.
    ms: int | None  # How long it took, or None if it was wrong.
    difficulty: int | None = None  # None if it was not rated, like every answer of release 1.1.


class Practice:
    """This reads and writes the journals of practice. It skips a fact of the wrong shape."""

    def __init__(self, journals: Journals) -> None:
        self._journals = journals

    def answers(self) -> list[StoredAnswer]:
        """Return every answer, oldest first."""
        return sorted(self._read_answers(), key=lambda answer: answer.date)

    def _read_answers(self) -> Iterator[StoredAnswer]:
        for fact in self._journals["answers"].values():
            with suppress(KeyError, TypeError, ValueError):
                ms, difficulty = (
                    _number_or_none(fact["ms"]),
                    _number_or_none(fact.get("difficulty")),
                )
                yield StoredAnswer(str(fact["technique"]), int(fact["date"]), ms, difficulty)

    def add_answer(self, answer: StoredAnswer) -> None:
        self._journals["answers"].append(answer._asdict())

    def cards(self) -> dict[str, dict[str, Any]]:
        """Return the record of every puzzle that is or was repeated, by its drawing."""
        cards = self._journals["cards"].as_dict()
        return {drawing: card for drawing, card in cards.items() if isinstance(card, dict)}

    def put_cards(self, cards: Mapping[str, Mapping[str, object]]) -> None:
        """Add these records, or replace those that have the same drawing."""
        self._journals["cards"].put_all(cards)

    def searched_games(self) -> set[str]:
        """Return the ids of the games that have been searched for mistakes to practise."""
        searched = self._journals["searched"].as_dict()
        return {game for game, version in searched.items() if version == _SEARCH_VERSION}

    def add_searched(self, game_id: str) -> None:
        self._journals["searched"].put(game_id, _SEARCH_VERSION)

    def best_sprint(self) -> int | None:
        """Return the highest score of any Sprint, or None if none has been finished."""
        scores = []
        for fact in self._journals["sprints"].values():
            with suppress(KeyError, TypeError, ValueError):
                scores.append(int(fact["score"]))
        return max(scores, default=None)

    def add_sprint(self, date: int, score: int) -> None:
        self._journals["sprints"].append({"date": date, "score": score})


def _number_or_none(value: int | None) -> int | None:
    return None if value is None else int(value)
