"""Write the text under the board in a review."""

from __future__ import annotations

from minesweeper.coach.review.remarks import headline
from minesweeper.coach.review.summary import outcome
from minesweeper.controller.input.commands import Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.review.analysis import Analysis
from minesweeper.controller.review.moment import MomentShown
from minesweeper.controller.scene import Caption
from minesweeper.core.record.timeline import Timeline
from minesweeper.core.text.rich_text import words
from minesweeper.language import _


def summary_caption(timeline: Timeline, analysis: Analysis) -> Caption:
    """Return the game's summary, or only its outcome while the analysis is still running."""
    if analysis.summary is None:
        ending = outcome(timeline.final.status, timeline.end_ms)
        return Caption(ending, aside=_("Looking through the game…"))
    ending, *lines = analysis.summary.lines
    return Caption(ending, lines=tuple(lines))


def moment_caption(
    shown: MomentShown, number: int | None, analysis: Analysis, keys: Keymap
) -> Caption:
    """Return the remark or the proof step on screen. `number` is the moment's index, if known."""
    if shown.moment is None:
        return Caption(words=words(_("Thinking…")))
    asides = []
    if shown.step:
        asides.append(
            _("Proof, step {step} of {total}.").format(step=shown.step, total=shown.steps)
        )
        if shown.step < shown.steps:
            asides.append(keys.say(Command.HINT, _("{key} for more.")))
    else:
        if number is not None and analysis.has_all_moments:
            total = len(analysis.moments)
            asides.append(_("Moment {number} of {total}.").format(number=number + 1, total=total))
        if shown.steps:
            asides.append(keys.say(Command.HINT, _("{key} for the proof.")))
    advice, aside = shown.advice, " ".join(filter(None, asides))
    return Caption(headline(shown.moment), advice.words, advice.plain, aside)
