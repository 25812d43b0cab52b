"""What a card player would notice from one seat. Nothing here is an estimate."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from ginrummy.engine.cards import DECK, Card, Cards, with_card, without
from ginrummy.engine.events import Action, Event
from ginrummy.engine.melds import is_run, least_deadwood
from ginrummy.engine.view import Phase, View


def unseen(view: View) -> Cards:
    """The cards that may be in the stock or the other hand."""
    return without(DECK, *view.hand, *view.pile, *view.known)


def melds_with(card: Card, cards: Cards) -> list[Cards]:
    """The pairs among these cards that make a meld of three with the card."""
    return [pair for pair in _meld_partners(card) if all(each in cards for each in pair)]


def partners(card: Card, cards: Cards) -> Cards:
    """The cards that could be in a meld of three with this one."""
    near = {each for pair in _meld_partners(card) for each in pair}
    return tuple(each for each in cards if each in near)


def neighbours(card: Card, cards: Cards) -> Cards:
    """The cards of the same rank, or next to this one in its suit."""
    near = partners(card, cards)
    return tuple(each for each in near if abs(each.rank - card.rank) <= 1)


def completers(view: View, card: Card, held: Cards) -> Cards:
    """The unseen cards that would make a meld of this card and one of those held."""
    return tuple(
        wanted
        for wanted in partners(card, unseen(view))
        if any(wanted in pair for pair in melds_with(card, (*held, wanted)))
    )


def gin_cards(view: View, kept: Cards) -> Cards:
    """The unseen cards that would turn these ten into Gin."""
    return tuple(card for card in unseen(view) if deadwood_after_drawing(kept, card) == 0)


def deadwood_after_drawing(hand: Cards, drawn: Card) -> int:
    """The least deadwood that is left by keeping the card and throwing another."""
    return min(least_deadwood((*without(hand, thrown), drawn)) for thrown in hand)


def thrown_by_opponent(view: View) -> Cards:
    theirs = (event for event in view.events if event.seat != view.seat)
    return tuple(card for _, action, card in theirs if card and action is Action.THROW)


def declined_by_opponent(view: View) -> Cards:
    """The cards that lay on top of the pile when the other seat passed, or chose the stock."""
    passed = (
        event.card
        for event in view.events
        if event.seat != view.seat and event.action is Action.PASS
    )
    left = (
        offer.card
        for offer, reply in pairwise(view.events)
        if reply.seat != view.seat and (offer.action, reply.action) == (Action.THROW, Action.DRAW)
    )
    return tuple(card for card in (*passed, *left) if card and card not in view.known)


def opponent_turns(view: View) -> int:
    return len(thrown_by_opponent(view))


def after_taking(view: View) -> View:
    """The view once the top of the pile is in hand."""
    top = view.pile[-1]
    return replace(
        view,
        phase=Phase.DISCARD,
        hand=with_card(view.hand, top),
        pile=view.pile[:-1],
        events=(*view.events, Event(view.seat, Action.TAKE, top)),
    )


def _meld_partners(card: Card) -> Iterator[Cards]:
    yield from combinations(without(DECK[card.rank :: 13], card), 2)
    for low in range(max(card - 2, 0), card + 1):
        if is_run(run := DECK[low : low + 3]):
            yield without(run, card)
