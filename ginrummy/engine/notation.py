"""Cards as text: a rank (A 2-9 T J Q K) and a suit (C D H S), with brackets round a meld."""

import re
import unicodedata
from collections.abc import Iterable

from ginrummy.engine.cards import DECK, Card, Cards

MAX_LENGTH = 2000

_CARDS = {str(card): card for card in DECK}
_AS_TYPED = str.maketrans("♣♦♥♠♧♢♡♤,;", "CDHSCDHS  ", "\ufe0e\ufe0f\ufeff\u200b")
_CARD = re.compile("(10|[A2-9TJQK])([CDHS])", re.IGNORECASE | re.ASCII)
_CARDS_RUN_TOGETHER = re.compile(f"(?:{_CARD.pattern})+", _CARD.flags)
_BRACKETED = re.compile(r"\[([^\[\]]*)\]")


class BadCards(ValueError):
    """Cards that can't be read or counted. The message is a sentence that names the cause."""


def parse_cards(text: str) -> Cards:
    """Read cards in the order given, as people type them.

    >>> parse_cards("10♥, jh  QH")
    (TH, JH, QH)
    """
    _refuse_if_too_long(text)
    cards: list[Card] = []
    for word in unicodedata.normalize("NFKC", text).translate(_AS_TYPED).split():
        if not _CARDS_RUN_TOGETHER.fullmatch(word):
            raise BadCards(f"{_first_fault(word)!r} is not a card. Write cards like 7H or TS.")
        for rank, suit in _CARD.findall(word.upper()):
            cards.append(_CARDS[rank.replace("10", "T") + suit])
    refuse_repeats(cards)
    return tuple(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise BadCards(f"One card is needed here, not {len(cards)}.")
    return cards[0]


def parse_hand(text: str) -> tuple[Cards, tuple[Cards, ...]]:
    """Read a hand: all its cards, and the groups that are in brackets."""
    _refuse_if_too_long(text)
    unbracketed = _BRACKETED.sub(r" \1 ", text)
    if stray := re.search(r"[\[\]]", unbracketed):
        raise BadCards(f"A {stray[0]!r} has no partner. Write a meld like [4H 5H 6H].")
    return parse_cards(unbracketed), tuple(map(parse_cards, _BRACKETED.findall(text)))


def write(cards: Iterable[Card], separator: str = " ") -> str:
    return separator.join(map(str, cards))


def refuse_repeats(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise BadCards(f"'{card}' appears twice, but the deck has only one.")
        seen.add(card)


def _refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise BadCards(f"That is {len(text)} characters; cards take {MAX_LENGTH} at most.")


def _first_fault(word: str) -> str:
    """A short word whole, or the place where a long string of cards goes wrong."""
    if len(word) <= 8:
        return word
    readable = _CARDS_RUN_TOGETHER.match(word)
    return word[readable.end() :][:2] if readable else word[:8]
