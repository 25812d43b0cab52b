"""One move, weighed against Master's from the same view."""

from dataclasses import dataclass
from enum import StrEnum

from ginrummy.coach.hints import best_move
from ginrummy.engine.events import Move
from ginrummy.engine.view import View
from ginrummy.walter import master

MODEL_ERROR = 1.5  # points; docs/coach.md says how it is measured
BLUNDER = 6.0


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    SLIP = "slip"
    BLUNDER = "blunder"

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.SLIP, Grade.BLUNDER)


@dataclass(frozen=True)
class Decision:
    view: View
    played: Move
    best: Move
    expected: float  # the hand's points after the move played; less than zero is a loss
    given_up: float

    @property
    def moves_before(self) -> int:
        return len(self.view.events)

    @property
    def on_offer(self) -> float:
        """The points to expect after the best move."""
        return self.expected + self.given_up

    @property
    def grade(self) -> Grade:
        gap = self.given_up / self.view.rules.stakes_for(self.view.upcard)
        if gap == 0:
            return Grade.BEST
        if gap <= MODEL_ERROR:
            return Grade.FINE
        return Grade.SLIP if gap < BLUNDER else Grade.BLUNDER


def judge(view: View, played: Move) -> Decision:
    """Weigh a legal move. The best move is the hint's, so following a hint gives up nothing."""
    values, best = master.appraise(view), best_move(view)
    expected = values[played] if played in values else master.value_of(view, played)
    return Decision(view, played, best, expected, given_up=max(values[best] - expected, 0.0))
