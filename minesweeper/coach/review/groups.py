"""Group a game's moments for the screen, so that each entry of the list teaches one thing.

The opening burst is one entry, and so is a run of wrong flags. A pause joins the mistake or the
guess that ended it.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod

from minesweeper.coach.review.moments import Moment, MomentKind
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.record import Record
from minesweeper.language import N_, _, format_share, format_time, ngettext
from minesweeper.solver.moves.burst import opening_burst

# Wrong flags that follow each other within this time are one run.
_RUN_GAP_MS = 2000

_PAUSE_TITLES = {
    None: N_("Paused {time}"),
    Technique.SINGLE: N_("Paused {time} at an easy move"),
    # Translators: This is a pattern that shows once the known mines are taken off its numbers.
    Technique.REDUCED: N_("Paused {time} at a hidden pattern"),
    Technique.SEVERAL: N_("Paused {time} at a hard spot"),
    # Translators: The next move could be found only by counting the mines that were left.
    Technique.COUNTING: N_("Paused {time} at a mine count"),
    Technique.GUESS: N_("Paused {time} with no safe cell"),
}


@dataclass(frozen=True)
class MomentGroup:
    """This is one entry in the review's list of moments."""

    moments: tuple[Moment, ...]
    burst_clicks: int = 0  # The clicks of the opening burst, if that is what this group is.

    @property
    def main(self) -> Moment:
        """The moment whose position is shown: the burst's last click, or else the first move."""
        if self.is_burst:
            return self.moments[-1]
        moves = (moment for moment in self.moments if moment.kind is not MomentKind.PAUSE)
        return next(moves, self.moments[0])

    @property
    def kind(self) -> MomentKind:
        return self.main.kind

    @property
    def move(self) -> int:
        return self.main.move

    @property
    def ms(self) -> int:
        return self.main.ms

    @property
    def is_burst(self) -> bool:
        return self.burst_clicks > 0

    @property
    def is_fatal(self) -> bool:
        return self.moments[-1].is_fatal

    @property
    def count(self) -> int:
        """The number of clicks in the burst, or of wrong flags in the run. Otherwise it is 1."""
        if self.kind is MomentKind.WRONG_FLAG:
            return len({moment.cell for moment in self.moments})
        return self.burst_clicks or 1

    @property
    def risk(self) -> float:
        """The chance that any of the group's moves hit a mine."""
        return 1 - prod(1 - (moment.risk or 0) for moment in self.moments if not moment.is_spared)

    @property
    def title(self) -> str:
        if self.is_burst:
            return ngettext(
                "{count} click to get started", "{count} clicks to get started", self.count
            ).format(count=self.count)
        if self.count > 1:
            return ngettext("{count} wrong flag", "{count} wrong flags", self.count).format(
                count=self.count
            )
        if self.kind is MomentKind.PAUSE and not self.main.is_break:
            technique = self.main.technique
            # Translators: {pattern} is a pattern's name, such as 1-2-1.
            template = _PAUSE_TITLES.get(technique, N_("Paused {time} at a {pattern} pattern"))
            pattern = technique.label if technique else ""
            return _(template).format(time=format_time(self.main.pause_ms, 1), pattern=pattern)
        return title_of(self.main)


def title_of(moment: Moment) -> str:
    """Return the title of a single moment. It needs no solver."""
    if moment.kind is MomentKind.PAUSE:
        template = _("A break of {time}") if moment.is_break else _("A pause of {time}")
        return template.format(time=format_time(moment.pause_ms, 1))
    if moment.is_fifty_fifty:
        return _("Unavoidable 50/50")
    if moment.is_spared or not moment.is_guess:
        return moment.kind.label
    is_forced = moment.kind is MomentKind.FORCED
    template = _("Forced guess, {risk} risk") if is_forced else _("Needless guess, {risk} risk")
    return template.format(risk=format_share(moment.risk or 0))


def group_of(moment: Moment) -> MomentGroup:
    """Return a group of just one moment."""
    return MomentGroup((moment,))


def groups_of(record: Record, moments: Iterable[Moment]) -> list[MomentGroup]:
    """Return a game's moments in groups, in order. Their titles are then quick to get."""
    burst = opening_burst(record)
    runs: list[list[Moment]] = []
    for moment in moments:
        if runs and _belongs_with(runs[-1][-1], moment, burst.end):
            runs[-1].append(moment)
        else:
            runs.append([moment])
    groups = []
    for run in runs:
        is_burst = run[-1].is_in_burst and burst.clicks > 1
        groups.append(group := MomentGroup(tuple(run), burst.clicks if is_burst else 0))
        if group.kind is MomentKind.PAUSE:
            # The title needs the technique. Run the solver for it now, while this is in a task.
            _unused = group.main.technique
    return groups


def _belongs_with(last: Moment, moment: Moment, burst_end: int) -> bool:
    if moment.move < burst_end:
        return True
    if last.move == moment.move:
        return not last.is_break
    are_flags = last.kind is moment.kind is MomentKind.WRONG_FLAG
    return are_flags and moment.ms - last.ms <= _RUN_GAP_MS
