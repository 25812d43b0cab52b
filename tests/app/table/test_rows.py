from itertools import product
from random import Random

import pytest

from ginrummy.app.scene import Group, Hand, Kind
from ginrummy.app.table.grouping import cards_of, sorted_groups
from ginrummy.app.table.rows import ON_A_PHONE, WITH_ROOM, after_a_draw, two_rows
from ginrummy.engine.cards import DECK, total_points, with_card
from ginrummy.engine.melds import least_deadwood
from ginrummy.engine.notation import parse_card, parse_cards, write


def hand_of(*melds, loose=0, **more):
    cards, kinds = iter(DECK), [*(Kind.RUN for _ in melds), Kind.DEADWOOD]
    groups = (
        Group(kind, tuple(next(cards) for _ in range(size)))
        for kind, size in zip(kinds, (*melds, loose), strict=True)
    )
    return Hand(tuple(group for group in groups if group.cards), **more)


def sizes_of(hand):
    return [[len(group.cards) for group in row] for row in two_rows(hand)]


def drawing(held, drawn):
    return after_a_draw(with_card(parse_cards(held), parse_card(drawn)), parse_card(drawn), "rank")


def written(hand, longest=ON_A_PHONE):
    return " / ".join(write(cards_of(row)) for row in two_rows(hand, longest))


def draws(many):
    """From a few neighbouring ranks too, so that melds are common."""
    rng = Random(1)
    for _ in range(many):
        ranks = rng.choice((4, 6, 13))
        drawn, *held = rng.sample([card for card in DECK if card.rank < ranks], 11)
        yield tuple(sorted(held)), drawn


def test_rows_break_between_melds_and_keep_the_deadwood_last():
    assert sizes_of(hand_of(3, 3, loose=4)) == [[3, 3], [4]]
    assert sizes_of(hand_of(3, 4, loose=3)) == [[4], [3, 3]]
    assert sizes_of(hand_of(3, loose=7)) == [[3, 2], [5]]
    assert sizes_of(hand_of(11)) == [[6], [5]]


def test_every_split_of_melds_fits_a_320_px_phone_with_44_px_strips():
    for melds in product((0, *range(3, 12)), repeat=3):
        for size in (size for size in (10, 11) if sum(melds) <= size):
            hand = hand_of(*melds, loose=size - sum(melds))
            top, bottom = two_rows(hand)
            assert sorted(cards_of(top + bottom)) == sorted(cards_of(hand.groups))
            for row in (top, bottom):
                assert 44 * (len(cards_of(row)) - len(row)) + (62 + 8) * len(row) - 8 <= 308


def test_a_showdown_finds_room_for_any_number_of_lay_offs():
    for melds in product(range(3, 8), repeat=3):
        top, bottom = two_rows(hand := hand_of(*melds, loose=1, count=1))
        assert sorted(cards_of(top + bottom)) == sorted(cards_of(hand.groups))


@pytest.mark.parametrize("longest", [ON_A_PHONE, WITH_ROOM])
def test_a_draw_that_melds_with_nothing_moves_no_card(longest):
    idle = 0
    for held, drawn in draws(1500):
        hand = after_a_draw(with_card(held, drawn), drawn, "rank")
        rows = two_rows(hand, longest)
        loose = cards_of(group for group in hand.groups if group.kind is Kind.DEADWOOD)
        assert total_points(loose) == least_deadwood((*held, drawn))
        assert all(len(cards_of(row)) <= longest for row in rows)
        if total_points(loose) == least_deadwood(held) + drawn.points:
            idle += 1
            after = [[card for card in cards_of(row) if card != drawn] for row in rows]
            before = two_rows(Hand(sorted_groups(held, "rank")), longest)
            assert after == [list(cards_of(row)) for row in before]
    assert idle > 500


def test_a_draw_that_makes_a_meld_moves_as_few_as_it_can():
    held = "AC 2D 4H 5S 7C 7D 9S JD QS QC"
    assert written(drawing(held, "3S")) == "AC 2D 3S 4H 5S 7C / 7D 9S JD QC QS"
    assert written(drawing(held, "QH")) == "AC 2D 4H 5S 7C / QC QH QS 7D 9S JD"
    assert written(drawing(held, "7H"), WITH_ROOM) == "AC 2D 4H 5S / 7C 7D 7H 9S JD QC QS"


def test_a_draw_moves_none_of_the_players_own_order():
    ten, eleven = (hand_of(loose=size, gapless=True) for size in (10, 11))
    assert two_rows(ten)[0] == two_rows(eleven)[0]
