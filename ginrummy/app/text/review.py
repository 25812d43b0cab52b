"""What the review says of a hand, a move and a turning point."""

from collections import Counter

from ginrummy.app.text import status
from ginrummy.app.text.grammar import Voice, counted, listed, signed
from ginrummy.coach.drawbacks import drawback
from ginrummy.coach.grades import Decision, Grade
from ginrummy.coach.hints import explain
from ginrummy.coach.review import Review, Swing
from ginrummy.engine.events import Action, Event


def on_hand(review: Review | None) -> tuple[str, ...]:
    """A headline, and any detail to go under it."""
    if not review:
        return ("Looking at your moves…",)
    if not review.decisions:
        return ("The hand was over before your first move.",)
    grades = Counter(decision.grade for decision in review.decisions)
    mistakes = [counted(grades[kind], kind) for kind in Grade if kind.is_mistake and grades[kind]]
    headline = f"You made {listed(mistakes)}." if mistakes else "Well played: not one slip."
    moves = counted(len(review.decisions), "move")
    detail = f"You found the best play in {grades[Grade.BEST]} of {moves}"
    if review.given_up >= 0.5:
        detail += f", and gave up about {counted(round(review.given_up), 'point')} in all"
    return headline, f"{detail}."


def on_decision(decision: Decision, opponent: str) -> tuple[str, ...]:
    """A paragraph on the move played, and one on the better move."""
    if decision.grade is Grade.BEST:
        return (f"Master agrees: {explain(decision.view, decision.played, opponent)}",)
    advice = explain(decision.view, decision.best, opponent)
    if decision.grade is Grade.FINE:
        return "It was too close to call.", f"Master’s choice: {advice}"
    cost = f"That gave up about {counted(round(decision.given_up), 'point')}."
    played = decision.played.card
    if played and played.name not in advice:
        cost = f"{cost} {drawback(decision, opponent)}".strip()
    return cost, f"Better: {advice}"


def on_swing(swing: Swing, voice: Voice) -> str:
    view, played = swing.decision.view, swing.decision.played
    if swing.by_luck:
        cause = status.just_happened(view, voice)
    else:
        card = view.pile[-1] if played.action is Action.TAKE else played.card
        (cause,) = status.turns([Event(view.seat, played.action, card)], voice)
    return f"{cause.removesuffix('.')} ({signed(swing.points)})"
