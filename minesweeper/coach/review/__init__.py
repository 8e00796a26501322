"""Looking back at a game, knowing only what its player could see at the time."""

from minesweeper.coach.review.loss import verdict

__all__ = ["verdict"]
