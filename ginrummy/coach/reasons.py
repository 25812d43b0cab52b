"""Sentences that speak for a move, the most telling first. Each states a fact of the view."""

from collections.abc import Iterator

from ginrummy.coach import facts
from ginrummy.engine.cards import DECK, Card, Cards, by_rank, without
from ginrummy.engine.layout import arrange
from ginrummy.engine.melds import is_set, least_deadwood
from ginrummy.engine.view import View

EARLY_TURNS = 5
SHORT_STOCK = 8

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def for_taking(view: View) -> Iterator[str]:
    top = view.pile[-1]
    before, after = least_deadwood(view.hand), facts.deadwood_after_drawing(view.hand, top)
    meld = next((meld for meld in arrange((*view.hand, top)).melds if top in meld), None)
    if meld:
        verb = "makes" if len(meld) == 3 else "adds to"
        yield f"It {verb} a {'set' if is_set(meld) else 'run'}."
    if after < before:
        yield f"Your deadwood can drop from {before} to {after}."
    if not meld and (wanted := facts.completers(view, top, arrange(view.hand).loose)):
        yield f"{unseen_cards(wanted)} would meld it."
    if view.stock <= SHORT_STOCK:
        yield f"The stock is down to {view.stock} cards."


def for_leaving(view: View) -> Iterator[str]:
    """Why the top of the pile can stay where it is."""
    top = view.pile[-1]
    gain = least_deadwood(view.hand) - facts.deadwood_after_drawing(view.hand, top)
    if not facts.melds_with(top, view.hand):
        yield f"The {top.name} makes no meld with your cards."
    elif gain > 0:
        yield f"The {top.name} melds, but saves only {gain} deadwood."
    else:
        yield f"The {top.name} melds, but wouldn’t lower your deadwood."


def for_throwing(view: View, card: Card, opponent: str) -> Iterator[str]:
    loose = arrange(view.hand).loose
    first, *others = _for_letting_go(view, card, loose, opponent)
    keeping = list(_for_keeping_a_higher_card(view, card, without(loose, card), opponent))
    yield first
    yield from keeping or others  # after another card is named, "it" would be unclear


def for_playing_on(view: View, card: Card, opponent: str) -> Iterator[str]:
    """Why to throw this card, when a knock is possible."""
    if winning := facts.gin_cards(view, without(view.hand, card)):
        yield f"{unseen_cards(winning)} would give you Gin."
    turns = facts.opponent_turns(view)
    if turns > EARLY_TURNS and all(map(view.deadwood_without, view.hand)):
        yield f"After {turns} turns, {opponent} may undercut you."
    yield from for_throwing(view, card, opponent)


def for_knocking(view: View, card: Card, opponent: str) -> Iterator[str]:
    yield f"That leaves {view.deadwood_without(card)} deadwood."
    turns = facts.opponent_turns(view)
    if not turns:
        yield f"{opponent} hasn’t drawn a card yet."
    elif turns <= EARLY_TURNS:
        yield f"{opponent} has had only {turns} {'turn' if turns == 1 else 'turns'}."
    if view.stock <= SHORT_STOCK:
        yield f"The stock is down to {view.stock} cards."
    if not facts.gin_cards(view, without(view.hand, card)):
        yield "No draw from the stock would give you Gin."


def unseen_cards(cards: Cards) -> str:
    """Words to start a sentence with."""
    count = _NUMBERS[len(cards)] if len(cards) < len(_NUMBERS) else len(cards)
    return f"{count} unseen {'card' if len(cards) == 1 else 'cards'}"


def _for_letting_go(view: View, card: Card, loose: Cards, opponent: str) -> Iterator[str]:
    if not facts.melds_with(card, without(DECK, *view.pile)):
        yield "The cards it needs for a meld are gone."
    elif card in loose and not facts.partners(card, loose):
        yield "It goes with none of your loose cards."
    yield from _signs_of_safety(view, card, opponent)
    if card in loose and all(card.points >= other.points for other in loose):
        yield "None of your loose cards counts more."
    yield f"That leaves {view.deadwood_without(card)} deadwood."


def _for_keeping_a_higher_card(
    view: View, card: Card, loose: Cards, opponent: str
) -> Iterator[str]:
    """Answer the player who would have thrown their highest loose card."""
    throwable = (other for other in loose if other != view.just_taken)
    higher = max(throwable, key=by_rank, default=card)
    if higher.points <= card.points:
        return
    if taken := facts.neighbours(higher, view.known):
        yield f"Keep the {higher.name}: {opponent} took the {taken[-1].name}."
    elif wanted := facts.completers(view, higher, loose):
        yield f"Keep the {higher.name}: {unseen_cards(wanted).lower()} would meld it."


def _signs_of_safety(view: View, card: Card, opponent: str) -> Iterator[str]:
    if not facts.melds_with(card, (*facts.unseen(view), *view.known)):
        yield f"Nothing {opponent} could hold melds with it."
        return
    if facts.partners(card, view.known):
        return  # the signs below would be true, but would mislead
    if (gone := sum(other.rank == card.rank for other in view.pile)) >= 2:
        yield f"{_NUMBERS[gone]} other {card.rank_name}s are gone."
    elif thrown := facts.neighbours(card, facts.thrown_by_opponent(view)):
        yield f"{opponent} threw the {thrown[-1].name}."
    elif declined := facts.neighbours(card, facts.declined_by_opponent(view)):
        yield f"{opponent} passed on the {declined[-1].name}."
