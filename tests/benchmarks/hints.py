"""Time hints against the odds that they start from.

Run it with: python -m tests.benchmarks.hints
"""

from collections import Counter
from statistics import mean
from time import process_time

from minesweeper.solver import hint, probabilities
from tests.benchmarks.report import report
from tests.solver.support.hint_samples import stuck_positions, with_a_safe_cell

GAMES = 200
KINDS = {
    "name a pattern": " pattern: ",
    "count the mines": "ount the mines",
    "suppose": "what would follow?",
    "have no short explanation": "Every layout",
}


def milliseconds(call, argument):
    began = process_time()
    result = call(argument)
    return 1000 * (process_time() - began), result


def hard_hints():
    """Time hints where no single number shows a safe cell. Every other game uses flags."""
    ours, odds, kinds, steps = [], [], Counter(), []
    for seed in range(GAMES):
        for position in with_a_safe_cell(stuck_positions(30, 16, 99, seed, flags=seed % 2)):
            odds.append(milliseconds(probabilities, position)[0])
            spent, found = milliseconds(hint, position)
            ours.append(spent)
            steps.append(len(found.steps))
            kinds.update(kind for kind, words in KINDS.items() if words in found.text)
    report("A hard Expert hint, against the odds alone", mean(ours), mean(odds), at_most=15)
    print(f"  {len(ours)} hints; slowest {max(ours):.0f} ms; {mean(steps):.1f} steps on average")
    print("  " + "; ".join(f"{kinds[kind]} {kind}" for kind in KINDS))


if __name__ == "__main__":
    hard_hints()
