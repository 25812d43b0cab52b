"""What the Knock space offers."""

from typing import NamedTuple

from ginrummy.engine.cards import Card
from ginrummy.engine.events import BIG_GIN, Action, Move
from ginrummy.engine.scoring import Outcome
from ginrummy.engine.view import View


class KnockSpace(NamedTuple):
    outcome: Outcome
    caption: str
    move: Move | None  # None until a card is chosen


def knocks(view: View) -> dict[Card, int]:
    """The deadwood left by each discard that allows a knock."""
    cards = (move.card for move in view.legal_moves if move.action is Action.KNOCK)
    return {card: view.deadwood_without(card) for card in cards if card}


def knock_space(view: View, selected: Card | None) -> KnockSpace | None:
    """It tells the truth about the selected card, or else about the best one."""
    if not view.objection(BIG_GIN):
        return KnockSpace(Outcome.BIG_GIN, "all eleven", BIG_GIN)
    options = knocks(view)
    if not options:
        return None
    card = selected or min(options, key=options.__getitem__)
    move = Move(Action.KNOCK, card)
    if options.get(card) == 0:
        return KnockSpace(Outcome.GIN, "all melded", move)
    if card not in options:
        return KnockSpace(Outcome.KNOCK, "not that one", move)
    return KnockSpace(Outcome.KNOCK, f"with {options[card]}", move if selected else None)


def gin_given_up(view: View, move: Move) -> Outcome | None:
    """The kind of Gin that this throw or knock would pass over, if any."""
    best = knock_space(view, None)
    if not move.card or not best or best.outcome is Outcome.KNOCK:
        return None
    goes_gin = move.action is Action.KNOCK and not view.deadwood_without(move.card)
    return None if goes_gin else best.outcome
