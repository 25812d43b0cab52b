"""What speaks against a move that was played, beside the better one."""

from ginrummy.coach import facts
from ginrummy.coach.grades import Decision
from ginrummy.coach.reasons import unseen_cards
from ginrummy.engine.cards import Card, without
from ginrummy.engine.layout import arrange
from ginrummy.engine.melds import least_deadwood
from ginrummy.engine.view import View


def drawback(decision: Decision, opponent: str) -> str:
    """A fact against a discard, or nothing where the better move's own reasons say it all."""
    view, played, best = decision.view, decision.played, decision.best
    if not played.card or not best.card or played.card == best.card:
        return ""
    return _against_discarding(view, played.card, best.card, opponent)


def _against_discarding(view: View, card: Card, better: Card, opponent: str) -> str:
    extra = view.deadwood_without(card) - view.deadwood_without(better)
    if view.deadwood_without(card) > least_deadwood(view.hand):
        return f"The {card.name} was part of a meld."
    if taken := facts.neighbours(card, view.known):
        return f"The {card.name} was risky: {opponent} had taken the {taken[-1].name}."
    loose = without(arrange(view.hand).loose, card, better)
    wanted = facts.completers(view, card, loose)
    if len(wanted) > len(facts.completers(view, better, loose)):
        return f"{unseen_cards(wanted)} would have melded the {card.name}."
    return f"Discarding the {card.name} left {extra} more deadwood." if extra > 0 else ""
