"""Counting hands that are written as text."""

from itertools import chain
from typing import overload

from ginrummy.engine.cards import HAND_SIZE, Cards, without
from ginrummy.engine.layout import Layout, Melds, arrange
from ginrummy.engine.melds import is_meld
from ginrummy.engine.notation import BadCards, parse_hand, refuse_repeats, write
from ginrummy.engine.rules import STANDARD, Rules
from ginrummy.engine.scoring import Showdown, knock_requirement, settle


@overload
def count(hand: str, *, rules: Rules = ...) -> Layout: ...
@overload
def count(hand: str, defender: str, *, rules: Rules = ...) -> Showdown: ...
def count(hand: str, defender: str | None = None, *, rules: Rules = STANDARD) -> Layout | Showdown:
    """Lay out a hand of ten or eleven cards or, given the defender's too, settle its knock.

    >>> layout = count("5C 6C 7C 8C 9C 7H 7D KS KH KD")
    >>> print(layout, "leaves", layout.deadwood)
    [5C 6C 7C 8C 9C] [KD KH KS] 7D 7H leaves 14
    """
    cards, fixed = _read(hand, "hand", HAND_SIZE, HAND_SIZE + 1)
    layout = arrange(cards, fixed=fixed)
    if defender is None:
        return layout
    defending, defender_fixed = _read(defender, "defender", HAND_SIZE)
    refuse_repeats(cards + defending)
    if len(cards) > HAND_SIZE and not (layout.is_gin and rules.big_gin):
        why = "they don't all meld" if rules.big_gin else "these rules have no Big Gin"
        raise BadCards(f"The knocker has {len(cards)} cards and {why}. Leave the discard out.")
    if layout.deadwood > rules.knock_limit:
        needed = knock_requirement(rules.knock_limit)
        raise BadCards(f"The knocker has {layout.deadwood} deadwood, but {needed}.")
    return settle(layout, defending, rules, defender_fixed)


def knock_discards(hand: str, rules: Rules = STANDARD) -> Cards:
    """The discards from eleven cards that allow a knock."""
    cards, fixed = _read(hand, "hand", HAND_SIZE + 1)
    return tuple(
        card
        for card in without(cards, *chain(*fixed))
        if arrange(without(cards, card), fixed=fixed).deadwood <= rules.knock_limit
    )


def _read(text: str, whose: str, *sizes: int) -> tuple[Cards, Melds]:
    cards, fixed = parse_hand(text)
    if len(cards) not in sizes:
        needed = " or ".join(map(str, sizes))
        held = "1 card" if len(cards) == 1 else f"{len(cards)} cards"
        raise BadCards(f"The {whose} has {held}, but needs {needed}.")
    for meld in fixed:
        if not is_meld(meld):
            raise BadCards(f"'[{write(meld)}]' is neither a set nor a run.")
    return cards, fixed
