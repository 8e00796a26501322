"""What is said under the board in a review."""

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


def summary_caption(timeline: Timeline, analysis: Analysis) -> Caption:
    if analysis.summary is None:
        ending = outcome(timeline.final.status, timeline.end_ms)
        return Caption(ending, aside="Looking through the game…")
    ending, *lines = analysis.summary.lines
    return Caption(ending, lines=tuple(lines))


def moment_caption(
    shown: MomentShown, number: int | None, analysis: Analysis, keys: Keymap
) -> Caption:
    if shown.moment is None:
        return Caption(words=words("Thinking…"))
    if shown.step:
        asides = [f"Proof, step {shown.step} of {shown.steps}."]
        asides.append(keys.say(Command.HINT, "{} for more.") * (shown.step < shown.steps))
    else:
        is_numbered = number is not None and analysis.has_all_moments
        asides = [f"Moment {(number or 0) + 1} of {len(analysis.moments)}." * is_numbered]
        asides.append(keys.say(Command.HINT, "{} for the proof.") * bool(shown.steps))
    advice, aside = shown.advice, " ".join(filter(None, asides))
    return Caption(headline(shown.moment), advice.words, advice.plain, aside)
