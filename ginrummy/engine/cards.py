"""The 52 cards."""

from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS = "CDHS"
HAND_SIZE = 10
ACE = RANKS.index("A")
SPADES = SUITS.index("S")

_RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class Card(int):
    """A card is its place in `DECK`, so it sorts by suit, then rank, and can index a table.

    >>> card = DECK[32]
    >>> card, card.name, card.points
    (7H, '7 of hearts', 7)
    """

    def __init__(self, place: int) -> None:
        self.suit, self.rank = divmod(place, len(RANKS))
        self.points = min(self.rank + 1, 10)
        self.bit = 1 << place
        self.rank_name = _RANK_NAMES[self.rank]
        self.suit_name = _SUIT_NAMES[self.suit]
        self.name = f"{self.rank_name} of {self.suit_name}"

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __bool__(self) -> bool:
        return True  # or the ace of clubs, at place 0, would read as "no card"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(place) for place in range(len(SUITS) * len(RANKS)))


def by_rank(card: Card) -> tuple[int, int]:
    """A sort key: aces first, kings last."""
    return card.rank, card.suit


def total_points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def with_card(hand: Cards, card: Card) -> Cards:
    return tuple(sorted((*hand, card)))


def without(hand: Iterable[Card], *cards: Card) -> Cards:
    return tuple(card for card in hand if card not in cards)
