from itertools import product

from ginrummy.app.scene import Group
from ginrummy.app.table.grouping import cards_of, two_rows
from ginrummy.engine.cards import DECK


def groups_of(*sizes):
    cards = iter(DECK)
    return tuple(Group("Run", tuple(next(cards) for _ in range(size))) for size in sizes if size)


def sizes_of(rows):
    return [[len(group.cards) for group in row] for row in rows]


def test_rows_break_between_melds_where_there_is_room():
    assert sizes_of(two_rows(groups_of(3, 3, 5))) == [[3, 3], [5]]
    assert sizes_of(two_rows(groups_of(4, 7))) == [[4], [7]]
    assert sizes_of(two_rows(groups_of(11))) == [[6], [5]]


def test_every_split_of_melds_fits_the_narrowest_phone_with_44_px_strips():
    for melds in product((0, *range(3, 12)), repeat=3):
        for size in (size for size in (10, 11) if sum(melds) <= size):
            groups = groups_of(*melds, size - sum(melds))
            top, bottom = two_rows(groups)
            assert cards_of(top + bottom) == cards_of(groups)
            for row in (top, bottom):
                assert 44 * (len(cards_of(row)) - len(row)) + 74 * len(row) - 8 <= 348
