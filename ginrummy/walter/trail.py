"""A trail is up to ten cards in order, held in one number as a mask holds them in no order."""

from ginrummy.walter.masks import POINTS

_BITS = 6  # for a card's place plus one, so that nought means no card
_ONE_CARD = (1 << _BITS) - 1
_NINE_CARDS = (1 << 9 * _BITS) - 1
FADING = 0.8  # what is left of a clue after each later card


def followed_by(trail: int, card: int) -> int:
    return (trail & _NINE_CARDS) << _BITS | card + 1


def card_at(trail: int, ago: int) -> int:
    """As a mask, which is empty if the trail is shorter. The latest card is 0 ago."""
    return 1 << (trail >> ago * _BITS & _ONE_CARD) >> 1


def freshness(trail: int, cards: int) -> float:
    """The number of these cards on the trail, each counting for less as it grows older."""
    total, weight = 0.0, 1.0
    while trail:
        total += weight * (cards >> (trail & _ONE_CARD) - 1 & 1)
        trail, weight = trail >> _BITS, weight * FADING
    return total


def fresh_points(trail: int) -> float:
    """The points of its cards, which fade in the same way."""
    total, weight = 0.0, 1.0
    while trail:
        total += weight * POINTS[(trail & _ONE_CARD) - 1]
        trail, weight = trail >> _BITS, weight * FADING
    return total
