from itertools import combinations
from pathlib import Path
from random import Random

import pyspiel
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import PRESETS, BadCards, count, least_deadwood, parse_cards
from ginrummy.engine.cards import DECK
from ginrummy.engine.counting import knock_discards
from ginrummy.engine.layout import arrange


def cases(name):
    lines = Path(__file__).with_name(name).read_text().splitlines()
    return [line.split(" => ") for line in lines if "=>" in line and not line.startswith("#")]


@pytest.mark.parametrize(("hand", "answer"), cases("hands.txt"))
def test_hands_that_other_programs_miscount(hand, answer):
    deadwood, _, discards = answer.partition(";")
    assert count(hand).deadwood == int(deadwood)
    if discards:
        assert set(knock_discards(hand)) == set(parse_cards(discards))


@pytest.mark.parametrize(("hands", "answer"), cases("showdowns.txt"))
def test_showdowns_that_other_programs_miscount(hands, answer):
    showdown = count(*hands.split("/"))
    assert f"{showdown.outcome} {showdown.points}" == answer


def plain_meld(cards):
    ranks = sorted(card.rank for card in cards)
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(set(ranks)) == 1 or (in_a_row and len({card.suit for card in cards}) == 1)


def plain_deadwood(hand, melds=()):
    """The rule book, slowly: lay off any card that fits, or meld any cards that do."""
    memo = {}

    def meld_or_keep(cards):
        if not cards:
            return 0
        if cards not in memo:
            first, *rest = sorted(cards)
            near = [card for card in rest if card.suit == first.suit or card.rank == first.rank]
            groups = (group for size in (2, 3, 4) for group in combinations(near, size))
            memo[cards] = min(
                [first.points + meld_or_keep(cards - {first})]
                + [meld_or_keep(cards - {first, *g}) for g in groups if plain_meld((first, *g))]
            )
        return memo[cards]

    def lay_off(cards, melds):
        best = meld_or_keep(cards)
        for card in cards:
            for meld in melds:
                if plain_meld((*meld, card)):
                    best = min(best, lay_off(cards - {card}, melds - {meld} | {meld | {card}}))
        return best

    return lay_off(frozenset(hand), frozenset(map(frozenset, melds)))


# A deck cut down to a few neighbouring ranks is full of crossing melds.
crowded_decks = st.builds(
    lambda low, width, seed: Random(seed).sample(
        [card for card in DECK if low <= card.rank < low + width], 21
    ),
    st.integers(0, 7),
    st.integers(6, 13),
    st.integers(),
)


@settings(max_examples=500)
@given(crowded_decks, st.sampled_from([10, 11]))
def test_deadwood_matches_a_plain_solver(deck, size):
    hand = deck[:size]
    layout = arrange(hand)
    assert least_deadwood(hand) == layout.deadwood == plain_deadwood(hand)
    assert sorted(layout.cards) == sorted(hand)
    assert all(len(meld) >= 3 and plain_meld(meld) for meld in layout.melds)


@settings(max_examples=500)
@given(crowded_decks)
def test_lay_offs_match_a_plain_solver(deck):
    melds = arrange(deck[:10]).melds
    reply = arrange(deck[10:20], laying_off_on=melds)
    assert reply.deadwood == plain_deadwood(deck[10:20], melds)
    assert sorted(reply.cards) == sorted(deck[10:20])
    assert all(plain_meld(meld + laid) for meld, laid in zip(melds, reply.lay_offs, strict=True))


def test_ten_card_deadwood_matches_open_spiel():
    reference = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    rng = Random(1)
    for deck in [DECK, [card for card in DECK if card.rank < 6]] * 3000:
        hand = rng.sample(deck, 10)
        assert least_deadwood(hand) == reference.min_deadwood([int(card) for card in hand])


@pytest.mark.parametrize(
    "typed",
    [
        "th jh qh",
        "10H,JH, QH\r\n\r\n",
        "\ufeff10♥\ufe0f J♥\ufe0f\u00a0q♡",
        "THJHQH",
        "ＴＨ ＪＨ ＱＨ",  # noqa: RUF001
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert parse_cards(typed) == parse_cards("TH JH QH")


NINE = "AS 2S 3S 7H 7D 7C TC JC QC"
DEFENDER = "4S 5H 6H 8D 9D TD 2C 2D 2H KH"


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ([f"{NINE} 1X"], "'1X' is not a card"),
        ([f"{NINE} 11H"], "'11H' is not a card"),
        ([f"{NINE} as"], "'AS' appears twice"),
        ([NINE], "has 9 cards"),
        ([f"[{NINE} KC"], r"'\[' has no partner"),
        (["[AS 2S 7H] 3S 7D 7C TC JC QC KC"], "neither a set nor a run"),
        (["[QS KS AS] 3S 7D 7C TC JC QC KC"], "neither a set nor a run"),
        ([f"{NINE} KH", DEFENDER], "'KH' appears twice"),
        ([f"{NINE} KS 9H", DEFENDER], "11 cards and they don't all meld"),
        (["AS 2S 3S 7H 7D 7C TC JC KS 9H", DEFENDER], "has 39 deadwood"),
        (["AS " * 1000], "3000 characters"),
    ],
)
def test_a_bad_hand_is_refused_with_its_cause(hands, cause):
    with pytest.raises(BadCards, match=cause):
        count(*hands)


def test_presets_change_the_count():
    assert count(f"{NINE} KC", DEFENDER, rules=PRESETS["traditional"]).points == 20 + 25
    with pytest.raises(BadCards, match="no Big Gin"):
        count(f"{NINE} KC 7S", DEFENDER, rules=PRESETS["traditional"])
    with pytest.raises(BadCards, match="only Gin"):
        count(f"{NINE} AD", DEFENDER, rules=PRESETS["straight"])
