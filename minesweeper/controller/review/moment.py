"""Show the moment that a review has stopped at: first its remark, then its proof step by step."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.coach.review.moments import Moment
from minesweeper.coach.review.remarks import proof, remark
from minesweeper.coach.techniques import Technique
from minesweeper.controller.advisor import HintStage
from minesweeper.core.text.rich_text import words
from minesweeper.solver.task import Task

# Most explanations are ready within this time, so they appear in the same frame as their moment.
_FIRST_WORK_SECONDS = 0.02


class MomentShown:
    """The explanation of the moment that `find` returns.

    Call `work` while it is `busy`. With `with_proof` it starts at the first step of the proof.
    """

    def __init__(self, find: Callable[[], Moment], with_proof: bool = False) -> None:
        self.moment: Moment | None = None
        self.technique: Technique | None = None
        self._stages: list[HintStage] = []
        self._asked = int(with_proof)
        self._task = Task(lambda: self._explain(find()))
        self.work(_FIRST_WORK_SECONDS)

    @property
    def busy(self) -> bool:
        return not self._task.done

    @property
    def steps(self) -> int:
        """The number of steps in the proof."""
        return max(len(self._stages) - 1, 0)

    @property
    def step(self) -> int:
        """The proof step on screen. 0 is the remark, which comes again after the last step."""
        return self._asked % (self.steps + 1)

    @property
    def advice(self) -> HintStage:
        return self._stages[self.step] if self._stages else HintStage()

    def go_on(self) -> None:
        self._asked += 1

    def work(self, seconds: float) -> None:
        if self._task.run_for(seconds):
            self._task.result()

    def drop(self) -> None:
        self._task.drop()

    def _explain(self, moment: Moment) -> None:
        self.moment = moment
        text, highlights = remark(moment)
        steps = [HintStage(step.words, step.plain, step.highlights) for step in proof(moment)]
        self.technique = moment.technique
        self._stages = [HintStage(words(text), highlights=highlights), *steps]
