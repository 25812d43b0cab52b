"""Master's move, and why, in one line."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from ginrummy.coach import facts, reasons
from ginrummy.engine.cards import Card
from ginrummy.engine.events import BIG_GIN, PASS, TAKE, Action, IllegalMove, Move
from ginrummy.engine.melds import least_deadwood
from ginrummy.engine.view import Phase, View
from ginrummy.walter import master

MAX_LENGTH = 140  # it goes in the status line of a phone
MAX_REASONS = 2


@dataclass(frozen=True)
class Hint:
    move: Move
    text: str


def hint(view: View) -> Hint:
    """Advice for the seat to move. Raises IllegalMove if it isn't that seat's turn."""
    if not view.my_turn:
        raise IllegalMove(view.objection(PASS))
    move = best_move(view)
    return Hint(move, explain(view, move, "Walter"))


def best_move(view: View) -> Move:
    return master.choose(view, Random(0))  # Master leaves nothing to chance


def explain(view: View, move: Move, opponent: str) -> str:
    """Recommend a legal move, with as many of its reasons as fit."""
    if move == BIG_GIN:
        return "Declare Big Gin! All eleven cards meld."
    if move.card:
        return _explain_discard(view, move.action, move.card, opponent)
    if view.phase is Phase.STOCK_ONLY:
        return _line("Draw from the stock.", ["You both passed."], _knock_ahead(view, move))
    if move == TAKE:
        advice, why = f"Take the {view.pile[-1].name}.", reasons.for_taking(view)
    else:
        advice, why = "Pass." if move == PASS else "Draw from the stock.", reasons.for_leaving(view)
    return _line(advice, why, _knock_ahead(view, move))


def _explain_discard(view: View, action: Action, card: Card, opponent: str) -> str:
    if action is Action.KNOCK and view.deadwood_without(card) == 0:
        return f"Go Gin! Knock with the {card.name} face down. Your other ten cards all meld."
    if action is Action.KNOCK:
        advice = f"Knock now, with the {card.name} face down."
        return _line(advice, reasons.for_knocking(view, card, opponent))
    if any(move.action is Action.KNOCK for move in view.legal_moves):
        advice = f"You could knock, but play on: throw the {card.name}."
        return _line(advice, reasons.for_playing_on(view, card, opponent))
    return _line(f"Throw the {card.name}.", reasons.for_throwing(view, card, opponent))


def _knock_ahead(view: View, move: Move) -> str:
    """Before the draw, what can already be said of knocking on this turn."""
    if move == TAKE and _can_knock_after_taking(view):
        taken = facts.after_taking(view)
        follow_up = best_move(taken)
        if follow_up.action is Action.THROW:
            return "You could then knock, but play on."
        if not follow_up.card:
            return "Then declare Big Gin!"
        return "Then knock." if taken.deadwood_without(follow_up.card) else "Then go Gin!"
    if move.action is Action.DRAW and least_deadwood(view.hand) <= view.knock_limit:
        return "You can knock after any draw, so see the card first."
    if view.phase is not Phase.STOCK_ONLY and _can_knock_after_taking(view):
        return "Taking the discard would let you knock, but wait."
    return ""


def _can_knock_after_taking(view: View) -> bool:
    return facts.deadwood_after_drawing(view.hand, view.pile[-1]) <= view.knock_limit


def _line(advice: str, why: Iterable[str], ending: str = "") -> str:
    """The advice and the ending always show. Between them go the first reasons that fit."""
    room = MAX_LENGTH - len(f"{advice} {ending}")
    chosen: list[str] = []
    for reason in why:
        if len(reason) < room:
            chosen.append(reason)
            room -= len(reason) + 1
        if len(chosen) == MAX_REASONS:
            break
    return " ".join([advice, *chosen, ending]).strip()
