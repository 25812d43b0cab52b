"""What the table says during a hand: what just happened, and what to do."""

from collections.abc import Sequence
from itertools import groupby

from ginrummy.app.text.grammar import Voice, listed
from ginrummy.engine.deal import other
from ginrummy.engine.events import BIG_GIN, Action, Event
from ginrummy.engine.view import Phase, View

_TOLD = {
    Action.PASS: "passed",
    Action.TAKE: "took the {}",
    Action.DRAW: "drew the {}",
    Action.THROW: "threw the {}",
    Action.KNOCK: "knocked, throwing the {}",
    Action.BIG_GIN: "went Big Gin",
}
_TOLD_UNSEEN = {Action.DRAW: "drew from the stock", Action.KNOCK: "knocked"}


def deeds(events: Sequence[Event]) -> str:
    """One player's turn, without its subject: "took the 7 of hearts and threw the 2 of clubs"."""
    return listed(
        [
            _TOLD[action].format(card.name) if card else _TOLD_UNSEEN.get(action, _TOLD[action])
            for _, action, card in events
        ]
    )


def in_public(events: Sequence[Event]) -> list[Event]:
    return [
        event._replace(card=None) if event.action in _TOLD_UNSEEN else event for event in events
    ]


def turns(events: Sequence[Event], voice: Voice) -> list[str]:
    """A sentence for each turn. Only "you" are told which card came from the stock."""
    by_turn = ((seat, list(turn)) for seat, turn in groupby(events, lambda event: event.seat))
    return [
        f"{voice.who(seat)} {deeds(turn if seat == voice.you else in_public(turn))}."
        for seat, turn in by_turn
    ]


def just_happened(view: View, voice: Voice) -> str:
    """The last move. The other seat's draw waits for its throw, so that each is announced once."""
    events = view.events
    if view.phase is Phase.DISCARD and not view.my_turn:
        events = events[:-1]
    if not events:
        return f"{voice.who(other(view.mover))} dealt."
    mine = events[-1].seat == voice.you
    return turns(events[-1:] if mine else events[-2:], voice)[-1]


def what_to_do(view: View, voice: Voice) -> str:
    if not view.my_turn:
        return f"It’s {voice.whose(view.mover)} turn."
    if view.phase is Phase.OFFER:
        return f"Take the {view.pile[-1].name}, or pass."
    if view.phase is Phase.STOCK_ONLY:
        return "Draw from the stock."
    if view.phase is Phase.DRAW:
        return "Draw a card."
    if not view.objection(BIG_GIN):
        return "You have Big Gin!"
    knocks = (move.card for move in view.legal_moves if move.action is Action.KNOCK)
    best = min((view.deadwood_without(card) for card in knocks if card), default=None)
    if best == 0:
        return "You have Gin!"
    return "Throw a card." if best is None else "Throw a card, or knock."
