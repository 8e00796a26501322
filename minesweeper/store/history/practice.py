"""Store the player's answers to puzzles, the puzzles to repeat, and the Sprint's scores."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from minesweeper.store.files.journal import Journals

# A game that was searched by older rules is searched again. Release 1.1 counts as version 1.
_SEARCH_VERSION = 2


class StoredAnswer(NamedTuple):
    """One answer to a puzzle."""

    technique: str  # The id of the puzzle's kind.
    date: int  # Seconds since 1970.
    ms: int | None  # How long it took, or None if it was wrong.
    difficulty: int | None = None  # None if it was not rated, like every answer of release 1.1.


class Card(NamedTuple):
    """A puzzle that is to be repeated, with the player's record on it."""

    drawing: str  # The puzzle as it was first shown.
    technique: str  # The id of its kind.
    played: int = 0  # When its game ended, in seconds since 1970. It is 0 if it came from no game.
    answers: int = 0  # How often it has been answered.
    days_solved: int = 0  # On how many days it has been solved since it was last missed.
    last_solved: str = ""  # The last of those days, as YYYY-MM-DD.
    # The rest says which mistake it was cut from. Cards of release 1.1 do not have it.
    game: str = ""  # The game's id.
    move: int = 0  # The index of the move in that game.
    mistake: str = ""  # The id of the review's kind of moment.
    cell: int = 0  # The index in `drawing` of the cell that the player opened or flagged.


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

    def cards(self) -> dict[str, Card]:
        """Return every card by its drawing, including those that have been learned."""
        cards, types = {}, list(map(type, Card("", "")))
        for drawing, fact in self._journals["cards"].as_dict().items():
            with suppress(KeyError, TypeError):
                card = Card(drawing, **{name: fact[name] for name in Card._fields if name in fact})
                if list(map(type, card)) == types:
                    cards[drawing] = card
        return cards

    def put_cards(self, cards: Iterable[Card]) -> None:
        """Add these cards, or replace those that have the same drawing."""
        facts = {card.drawing: card._asdict() for card in cards}
        for fact in facts.values():
            del fact["drawing"]
        self._journals["cards"].put_all(facts)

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
