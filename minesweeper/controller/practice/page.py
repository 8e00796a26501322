"""Work out what the Puzzles page of Statistics shows."""

from __future__ import annotations

import time
from datetime import date
from typing import NamedTuple

from minesweeper.coach.puzzles.kinds import Kind
from minesweeper.coach.rating.choosing import weakest_kind
from minesweeper.coach.rating.skill import Skill
from minesweeper.controller.practice.results import RatingPoint, Results
from minesweeper.controller.statistics.texts import FigureTile
from minesweeper.language import NO_VALUE, DateStyle, _, format_date, format_number, pgettext
from minesweeper.store.practice import Practice

_MONTH_SECONDS = 30 * 24 * 3600
_FEWEST_DAYS = 4  # With fewer, a chart by date would have hardly any points.


class PuzzleStatistics(NamedTuple):
    """The player's rating over time, and their results for each kind of puzzle."""

    tiles: list[FigureTile]
    ratings: list[RatingPoint]  # Oldest first.
    is_by_day: bool  # They are those at the end of each day, or else those after each answer.
    skills: dict[Kind, Skill]  # Only the kinds that have been tried.
    weakest: Kind
    is_empty: bool


def puzzle_statistics(practice: Practice) -> PuzzleStatistics:
    """Return the page's figures. They cover every answer, whenever it was given."""
    results, best_sprint = Results(practice), practice.best_sprint()
    history = results.rating_history
    solved = pgettext("puzzles solved", "{solved} of {count}").format(
        solved=format_number(results.solved_count), count=format_number(results.answer_count)
    )
    tiles = [
        FigureTile(
            pgettext("figure", "Rating"), format_number(results.points) if history else NO_VALUE
        ),
        FigureTile(pgettext("figure", "Puzzles solved"), solved),
        FigureTile(
            pgettext("figure", "Best Sprint"),
            NO_VALUE if best_sprint is None else format_number(best_sprint),
        ),
    ]
    by_day = list({date.fromtimestamp(point.date): point for point in history}.values())
    is_by_day = len(by_day) >= _FEWEST_DAYS
    return PuzzleStatistics(
        tiles,
        by_day if is_by_day else history,
        is_by_day,
        {kind: skill for kind, skill in results.skills.items() if skill.tried},
        weakest_kind(results.skills, results.rating),
        is_empty=not results.answer_count and best_sprint is None,
    )


def rating_sentence(practice: Practice) -> str:
    """Give the rating, and what it was a month ago. It is empty before the first rated answer."""
    results = Results(practice)
    if not results.rating_history:
        return ""
    month_ago = time.time() - _MONTH_SECONDS
    earlier = [point.points for point in results.rating_history if point.date <= month_ago]
    if not earlier:
        return _("Your rating is {rating}.").format(rating=format_number(results.points))
    return _("Your rating is {rating}. A month ago it was {earlier}.").format(
        rating=format_number(results.points), earlier=format_number(earlier[-1])
    )


def point_text(point: RatingPoint) -> str:
    """Describe one point of the rating's chart."""
    day = format_date(date.fromtimestamp(point.date), DateStyle.NUMERIC)
    return _("{rating} on {date}").format(rating=format_number(point.points), date=day)


def skill_text(skill: Skill) -> str:
    """Describe the results of one kind of puzzle, such as "75% of 4, in 3.1 s"."""
    if not skill.solved:
        return skill.share_text
    # Translators: {solved} is like "75% of 4", and {time} is the typical time for a puzzle.
    return _("{solved}, in {time}").format(solved=skill.share_text, time=skill.time_text)
