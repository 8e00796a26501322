"""Put what a review says now into one caption, for a display that has no room for more."""

from __future__ import annotations

from minesweeper.controller.review.model import ReviewModel
from minesweeper.controller.scene import Caption
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, join_sentences


def caption_of(model: ReviewModel) -> Caption:
    """Return the explanation on screen, or else the chosen part of the time, or the summary."""
    card, stops = model.card, model.stops
    if card is not None and stops.current is not None:
        template = (
            _("Case {number} of {total}.") if model.part else _("Moment {number} of {total}.")
        )
        place = template.format(number=stops.current + 1, total=len(stops.rows))
        title = stops.rows[stops.current].title
        return Caption(title, card.words, card.plain, join_sentences(place, card.aside))
    if card is not None:
        return Caption("", card.words, card.plain, card.aside)
    if model.part is not None:
        return Caption(model.part.label, words(model.part_note))
    result, details, advice, _figures = model.overview
    return Caption(result, words(details, advice), aside="" if details or advice else stops.note)
