"""One move, weighed against Master's from the same view."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ginrummy.engine.events import BIG_GIN, Action, IllegalMove, Move
from ginrummy.engine.view import Phase, View
from ginrummy.walter import habits, master

MODEL_ERROR = 1.5  # points; docs/coach.md says how it is measured
BLUNDER = 6


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    SLIP = "slip"
    BLUNDER = "blunder"

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.SLIP, Grade.BLUNDER)


class Kind(StrEnum):
    DRAW = "draw"  # from which pile, or whether to pass
    DISCARD = "discard"
    KNOCK = "knock"  # whether to, or with which card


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
        return self.expected + self.gap

    @property
    def gap(self) -> float:
        """How far Master rates the move behind his own."""
        return self.given_up

    @property
    def grade(self) -> Grade:
        gap = self.given_up / self.view.rules.stakes_for(self.view.upcard)
        if gap == 0:
            return Grade.BEST
        if gap <= MODEL_ERROR:
            return Grade.FINE
        return Grade.SLIP if gap < BLUNDER else Grade.BLUNDER

    @property
    def whole_points(self) -> int:
        """The points given up, to show. A slip never rounds up to a blunder's figure."""
        points = round(self.given_up)
        return min(points, BLUNDER - 1) if self.grade is Grade.SLIP else points

    @property
    def kind(self) -> Kind:
        if self.view.phase is not Phase.DISCARD:
            return Kind.DRAW
        throws = self.played.action is self.best.action is Action.THROW
        return Kind.DISCARD if throws else Kind.KNOCK

    @property
    def good_moves(self) -> tuple[Move, ...]:
        """The moves here that grade as fine or better."""
        return tuple(each.played for each in judge_all(self.view) if not each.grade.is_mistake)

    @property
    def is_obvious(self) -> bool:
        """Whether the move was right, and is what any beginner would have played."""
        if self.grade is not Grade.BEST:
            return False
        if self.view.phase is not Phase.DISCARD:
            return self.played == habits.take_if_it_melds(self.view)
        card = self.played.card
        return self.played == BIG_GIN or bool(card and not self.view.deadwood_without(card))

    @property
    def is_clear_mistake(self) -> bool:
        """Whether Master can be trusted that the move was wrong, enough to set it as a puzzle."""
        return self.given_up > 2 * MODEL_ERROR


def judge(view: View, played: Move) -> Decision:
    """Weigh a legal move. The best move is the hint's, so following a hint gives up nothing."""
    if objection := view.objection(played):
        raise IllegalMove(objection)
    values, best = master.appraise(view), master.best_move(view)
    expected = values[played] if played in values else master.value_of(view, played)
    return Decision(view, played, best, expected, given_up=max(values[best] - expected, 0.0))


def judge_all(view: View) -> list[Decision]:
    """Every legal move weighed: Master's first, then the others from the highest value down."""
    values, best = master.appraise_all(view), master.best_move(view)
    ideal = Decision(view, best, best, values[best], 0.0)
    return [
        replace(
            ideal, played=move, expected=values[move], given_up=max(values[best] - values[move], 0)
        )
        for move in sorted(values, key=lambda move: (move != best, -values[move]))
    ]
