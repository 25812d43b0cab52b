"""Sets, runs and the least deadwood of a hand.

A hand is a 52-bit mask here, 13 bits a suit. Once its sets are chosen, the best runs are simply
every stretch of three or more cards, so a table gives each suit's deadwood at once.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, product

from ginrummy.engine.cards import DECK, RANKS, Card, Cards

_SUIT = (1 << len(RANKS)) - 1
_ALL_FOUR_ACES = sum(card.bit for card in DECK if card.rank == 0)
_bit_of = {card: card.bit for card in DECK}.__getitem__  # twice as quick as reading card.bit


def _in_runs(cards: int) -> int:
    """Exact for one suit. Across a whole hand it also marks stretches from a king to an ace."""
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def _suit_table() -> list[int]:
    points = [0]
    for card in DECK[: len(RANKS)]:
        points += [lower + card.points for lower in points]
    return [points[suit & ~_in_runs(suit)] for suit in range(_SUIT + 1)]


SUIT_DEADWOOD = _suit_table()


def is_set(cards: Cards) -> bool:
    return len(cards) >= 3 and len({card.rank for card in cards}) == 1


def is_run(cards: Cards) -> bool:
    steps = pairwise(sorted(cards))
    return len(cards) >= 3 and all(b == a + 1 and b.suit == a.suit for a, b in steps)


def is_meld(cards: Cards) -> bool:
    return is_set(cards) or is_run(cards)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(_bit_of, cards))


def cards_in(mask: int) -> Cards:
    return tuple(card for card in DECK if card.bit & mask)


def least_deadwood(cards: Iterable[Card]) -> int:
    """The hand's count: the least deadwood over all its arrangements."""
    return deadwood_of_mask(sum(map(_bit_of, cards)))


def deadwood_of_mask(hand: int, ranks: int = _SUIT) -> int:
    """The least deadwood of a mask, when sets may be made only of the given ranks."""
    c, d, h, s = hand & _SUIT, hand >> 13 & _SUIT, hand >> 26 & _SUIT, hand >> 39
    ranks &= c & d & (h | s) | h & s & (c | d)
    if not ranks:
        return SUIT_DEADWOOD[c] + SUIT_DEADWOOD[d] + SUIT_DEADWOOD[h] + SUIT_DEADWOOD[s]
    lowest = ranks & -ranks
    held = hand & _ALL_FOUR_ACES * lowest
    if not held & _in_runs(hand):  # no run wants these cards, so the set is best
        return deadwood_of_mask(hand ^ held, ranks ^ lowest)
    least = deadwood_of_mask(hand, ranks ^ lowest)
    for chosen in _sets_from(held):
        least = min(least, deadwood_of_mask(hand ^ chosen, ranks ^ lowest))
    return least


def best_meldings(cards: Iterable[Card]) -> Iterator[tuple[Cards, ...]]:
    """Every choice of melds that leaves the least deadwood, with runs kept whole."""
    hand = mask_of(cards)
    least = deadwood_of_mask(hand)
    of_each_rank = (hand & _ALL_FOUR_ACES << rank for rank in range(len(RANKS)))
    choices = [(0, *_sets_from(held)) for held in of_each_rank if held.bit_count() >= 3]
    for sets in product(*choices):
        rest = hand - sum(sets)
        if deadwood_of_mask(rest, ranks=0) == least:
            yield (*_runs(cards_in(rest)), *(cards_in(chosen) for chosen in sets if chosen))


def _sets_from(of_one_rank: int) -> tuple[int, ...]:
    if of_one_rank.bit_count() == 3:
        return (of_one_rank,)
    club = of_one_rank & _SUIT
    return (of_one_rank, *(of_one_rank ^ club << shift for shift in (0, 13, 26, 39)))


def _runs(in_order: Cards) -> Iterator[Cards]:
    for _, stretch in groupby(enumerate(in_order), lambda at: (at[1].suit, at[1] - at[0])):
        run = tuple(card for _, card in stretch)
        if len(run) >= 3:
            yield run
