"""A card's name in a list or a sentence, drawn as its rank and suit sign."""

from collections.abc import Iterable

from ginrummy.engine.cards import RANKS, SUITS, Card
from web.dom import Element, make


def card_name(card: Card) -> Element:
    """A screen reader says it in full, and a page translator leaves the rank alone."""
    element, rank = make("span", "card-name"), make("span")
    rank.textContent, rank.translate = RANKS[card.rank].replace("T", "10"), False
    element.append(rank)
    element.dataset.suit = SUITS[card.suit]
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", card.name)
    return element


def with_card_names(parts: Iterable[str | Card]) -> list[Element]:
    """A sentence's words and cards, ready for `append` or `replaceChildren`."""
    return [card_name(part) if isinstance(part, Card) else part for part in parts]
