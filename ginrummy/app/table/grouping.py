"""How a hand lies on the table: its order, its groups and its rows."""

from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, groupby

from ginrummy.app.scene import Group, Groups
from ginrummy.engine.cards import Cards, by_rank, without
from ginrummy.engine.layout import Layout, Melds, arrange
from ginrummy.engine.melds import is_set

# In pixels, on the narrowest phone: a row, a gap, then a card and the strip of it that shows.
_ROW, _GAP = 340, 8
_IN_PLAY, _AT_SHOWDOWN = (66, 44), (50, 28)


@lru_cache(maxsize=8)
def sorted_groups(hand: Cards, sort: str) -> Groups:
    """Melds on the left, deadwood on the right."""
    return layout_groups(arrange(hand), sort)


def layout_groups(layout: Layout, sort: str = "rank", lay_offs: Melds = ()) -> Groups:
    """A layout's groups, with the other player's `lay_offs` added to its melds."""
    extras = lay_offs or ((),) * len(layout.melds)
    groups = [
        Group("Set", meld + extra, extra)
        if is_set(meld)
        else Group("Run", tuple(sorted(meld + extra)), extra)
        for meld, extra in zip(layout.melds, extras, strict=True)
    ]
    if layout.loose:
        loose = sorted(layout.loose, key=by_rank if sort == "rank" else int)
        groups.append(Group("Deadwood", tuple(loose)))
    return tuple(groups)


def own_order(hand: Cards, order: Cards, sort: str) -> Cards:
    """The player's order, less the cards that have gone, with new ones on the right."""
    kept = tuple(card for card in order if card in hand)
    return kept + without(cards_of(sorted_groups(hand, sort)), *kept)


def marked_groups(order: Cards, sort: str) -> Groups:
    """Cards left where they are, with each stretch that belongs to one meld marked."""
    groups = sorted_groups(tuple(sorted(order)), sort)
    home = {card: group for group in groups for card in group.cards}
    return tuple(
        Group(group.kind, tuple(cards)) for group, cards in groupby(order, home.__getitem__)
    )


def cards_of(groups: Groups) -> Cards:
    return tuple(chain.from_iterable(group.cards for group in groups))


def two_rows(groups: Groups, gapless: bool = False, in_play: bool = True) -> tuple[Groups, Groups]:
    """Break between groups where a phone has room for that, and otherwise as evenly as can be."""
    card, strip = _IN_PLAY if in_play else _AT_SHOWDOWN

    def width(row: Groups) -> int:
        whole = 1 if gapless else len(row)
        return strip * (len(cards_of(row)) - whole) + (card + _GAP) * whole - _GAP

    between_groups = set(accumulate(len(group.cards) for group in groups))

    def awkwardness(at: int) -> tuple[bool, bool, int]:
        widest = max(map(width, _split(groups, at)))
        return widest > _ROW, gapless or widest > _ROW or at not in between_groups, widest

    # Among equals the top row is the longer, so ten cards and eleven break alike.
    return _split(groups, min(range(len(cards_of(groups)), 0, -1), key=awkwardness))


def _split(groups: Groups, at: int) -> tuple[Groups, Groups]:
    top = cards_of(groups)[:at]

    def row(is_top: bool) -> Groups:
        parts = (
            replace(group, cards=tuple(card for card in group.cards if (card in top) == is_top))
            for group in groups
        )
        return tuple(part for part in parts if part.cards)

    return row(True), row(False)
