"""Review a game for the `review` command and for plain play, with the same results as on screen."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from minesweeper.coach.review.advice import PlayerProfile
from minesweeper.coach.review.game_review import GameReview, review_of
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.review.figures import PART_ORDER, time_table
from minesweeper.controller.review.player import profile_for
from minesweeper.controller.statistics.usual import FEWEST_WINS
from minesweeper.core.record.record import Record
from minesweeper.language import _, format_list, format_time, ngettext
from minesweeper.store import Store


class PrintedReview(NamedTuple):
    """This is a game's review, with what is needed to print where its time went."""

    review: GameReview
    parts: dict[TimePart, int]  # The ms of each part that took any, in the screen's order.
    comparison: list[str]  # The lines that set the parts against the player's usual.


def printed_review(record: Record, store: Store) -> PrintedReview:
    """Review a game in the light of the player's history, which is only read."""
    player = profile_for(record, store)
    review = review_of(record, player)
    parts = {part: ms for part in PART_ORDER if (ms := review.account.parts[part])}
    comparison = list(_comparison(review, player)) if player and parts else []
    return PrintedReview(review, parts, comparison)


def list_of_parts(times: Mapping[TimePart, float], signed: bool = False) -> str:
    """Write parts of the time as a list in a sentence, each with its time in brackets."""
    return format_list(
        # Translators: {part} is a use of time, such as "Moving".
        _("{part} ({time})").format(part=part.label, time=format_time(ms, 1, signed=signed))
        for part, ms in times.items()
    )


def _comparison(review: GameReview, player: PlayerProfile) -> Iterator[str]:
    if player.usual_parts:
        cleared = review.metrics.final.counts.cleared
        rows = time_table(review.account, player.usual_parts, cleared).rows
        parts = list_of_parts({row.part: row.ms_over_usual for row in rows}, signed=True)
        if cleared == 1:
            # Translators: {parts} is a list, such as "Clicking (+0.4 s) and Moving (−1.2 s)".
            yield _("Against your usual: {parts}.").format(parts=parts)
        else:
            # Translators: This is for a game that ended early. {parts} is a list of times.
            yield _("Against your usual pace: {parts}.").format(parts=parts)
    if player.unanalysed_wins and player.wins >= FEWEST_WINS:
        # Analysing them here could take many seconds.
        yield ngettext(
            "{count} of your wins does not count towards your usual yet. "
            "The game analyses wins while it is open.",
            "{count} of your wins do not count towards your usual yet. "
            "The game analyses wins while it is open.",
            player.unanalysed_wins,
        ).format(count=player.unanalysed_wins)
