"""Time the search for a game's moments, against ms_toollib's odds for the same moves.

Run it with `python -m tests.benchmarks.review`.
"""

from collections import Counter
from statistics import mean
from time import process_time

import ms_toollib

from minesweeper.coach.review.moments import moments_of
from minesweeper.coach.review.remarks import proof, remark
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED
from minesweeper.formats import load_games
from tests.benchmarks.report import report
from tests.shared import SHARED

THEIR_COVERED = 10


def milliseconds(call, *arguments):
    began = process_time()
    result = call(*arguments)
    return 1000 * (process_time() - began), result


def odds_for_every_opening(record):
    """Return the ms that ms_toollib takes for the odds before each click and chord.

    Only its own calls are timed. It trusts flags, so it is shown none.
    """
    play, (width, _, mines), spent = GameState(record.board), record.board.field, 0
    for move in record.moves:
        tiles = [tile if tile < COVERED else THEIR_COVERED for tile in play.tiles]
        if play.apply(move) and move.verb in (Verb.OPEN, Verb.CHORD):
            grid = [tiles[start : start + width] for start in range(0, len(tiles), width)]
            spent += milliseconds(ms_toollib.cal_probability_onboard, grid, float(mines))[0]
    return spent


def main():
    ours, theirs, wording, kinds = [], [], [], Counter()
    for path in sorted((SHARED / "samples" / "archive").glob("expert_*")):
        record = next(load_games(str(path)))
        spent, moments = milliseconds(list, moments_of(record))
        ours.append(spent)
        theirs.append(odds_for_every_opening(record))
        wording += [milliseconds(lambda m: (remark(m), proof(m)), each)[0] for each in moments]
        kinds.update(moment.kind.value for moment in moments)
    report("An Expert game's moments, against ms_toollib", mean(ours), mean(theirs), at_most=0.5)
    print(f"  {len(ours)} games: " + ", ".join(f"{n} {kind}" for kind, n in kinds.items()))
    print(f"  a moment's words and proof: {mean(wording):.0f} ms, slowest {max(wording):.0f} ms")


if __name__ == "__main__":
    main()
