"""Which cards lie in which row of an upright hand. A draw disturbs them as little as it can."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations

from ginrummy.app.scene import Group, Groups, Hand, Kind
from ginrummy.app.table.grouping import cards_of, layout_groups, sorted_groups
from ginrummy.engine.cards import HAND_SIZE, Card, Cards, by_rank, without
from ginrummy.engine.layout import Layout
from ginrummy.engine.melds import best_meldings

# The most cards in a row. Six leave a strip of 44 px to each, on a phone 320 px wide.
ON_A_PHONE, WITH_ROOM = 6, 7
_LAID_DOWN = 9  # at the showdown, where no card needs a strip to tap

Top = frozenset[Card]  # the cards of the upper row


@lru_cache(maxsize=8)
def after_a_draw(cards: Cards, drawn: Card, sort: str) -> Hand:
    """Eleven cards, melded for the least deadwood in the way that changes the ten least."""
    before = sorted_groups(without(cards, drawn), sort)

    def melded(melds: tuple[Cards, ...]) -> Hand:
        in_order = sorted(melds, key=lambda meld: by_rank(meld[0]))
        layout = Layout(tuple(in_order), without(cards, *chain(*melds)))
        return Hand(layout_groups(layout, sort), before_draw=before)

    def upheaval(hand: Hand) -> tuple[bool, int]:
        moved = _top(hand, ON_A_PHONE) ^ _tidy(before)
        return _melds(hand.groups) != _melds(before), len(moved - {drawn})

    first, *others = map(melded, best_meldings(cards))
    return min(first, *others, key=upheaval) if others else first


def two_rows(hand: Hand, longest: int = ON_A_PHONE) -> tuple[Groups, Groups]:
    top = _top(hand, longest)

    def row(is_top: bool) -> Groups:
        def here(cards: Cards) -> Cards:
            return tuple(card for card in cards if (card in top) == is_top)

        parts = (Group(kind, here(cards), here(laid_off)) for kind, cards, laid_off in hand.groups)
        return tuple(part for part in parts if part.cards)

    return row(True), row(False)


def _top(hand: Hand, longest: int) -> Top:
    cards = cards_of(hand.groups)
    if hand.gapless:
        return frozenset(cards[: HAND_SIZE // 2])
    if hand.before_draw:
        return _calm(hand.groups, hand.before_draw, longest)
    if hand.count is None:
        return _tidy(hand.groups)
    return _tidy(hand.groups, max(_LAID_DOWN, (len(cards) + 1) // 2))  # lay-offs may swell it


@lru_cache(maxsize=8)
def _tidy(groups: Groups, longest: int = ON_A_PHONE) -> Top:
    """Groups whole, the deadwood last, and then the rows as even as can be."""
    cards, loose = cards_of(groups), _loose(groups)

    def untidiness(top: Top) -> tuple[int, ...]:
        loose_on_top = sum(card in top for card in loose)
        in_order = top == frozenset(cards[: len(top)])
        is_split = 0 < loose_on_top < len(loose)
        unevenness = abs(2 * len(top) - len(cards))
        return is_split, loose_on_top and not in_order, not in_order, unevenness, -len(top)

    return min(_choices(groups, loose, longest), key=untidiness)


def _calm(groups: Groups, before: Groups, longest: int) -> Top:
    """The fewest cards change rows. Then a loose new card goes where it sorts, if there is room."""
    held, was_top, loose = frozenset(cards_of(before)), _tidy(before), _loose(groups)
    by_row = sorted(loose, key=lambda card: (card not in was_top, card in held))

    def upheaval(top: Top) -> tuple[int, ...]:
        on_top = [card in top for card in loose]
        is_sorted = on_top == sorted(on_top, reverse=True)
        moved = (top ^ was_top) & held
        return len(moved), not is_sorted, len(set(on_top)), abs(len(top) - HAND_SIZE // 2)

    if _melds(groups) != _melds(before):
        return min(_choices(groups, tuple(by_row), longest), key=upheaval)
    either_row = was_top, was_top | (frozenset(loose) - held)
    return min(
        (top for top in either_row if HAND_SIZE - longest < len(top) <= longest), key=upheaval
    )


def _choices(groups: Groups, loose: Cards, longest: int) -> list[Top]:
    """The upper rows that leave neither row too long. A meld is cut only if one must be."""
    melds, size = _melds(groups), len(cards_of(groups))

    def tops(whole: list[Cards], line: Cards) -> Iterator[Top]:
        for many in range(len(whole) + 1):
            for chosen in combinations(whole, many):
                fixed = tuple(chain(*chosen))
                for length in range(len(line) + 1):
                    if size - longest <= len(fixed) + length <= longest:
                        yield frozenset(fixed + line[:length])

    def cutting(cut: Cards) -> Iterator[Top]:
        return tops([meld for meld in melds if meld != cut], cut + loose)

    return [*tops(melds, loose)] or [top for meld in melds for top in cutting(meld)]


def _melds(groups: Groups) -> list[Cards]:
    return [group.cards for group in groups if group.kind is not Kind.DEADWOOD]


def _loose(groups: Groups) -> Cards:
    return next((group.cards for group in groups if group.kind is Kind.DEADWOOD), ())
