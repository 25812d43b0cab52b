import itertools
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import BadCards, Rules, count, least_deadwood, parse_cards
from ginrummy.engine.cards import DECK
from ginrummy.tools.count import report
from tests.soaking import fuzzing, only_refusing_with

HAND = "JS JH JD 4H 5H 6H TC AC 9S 2D"
NAMES, CARDS, LAYOUT = HAND.split(), parse_cards(HAND), count(HAND)
KNOCK = count("5C 6C 7C 8S 8H 8D JH QH KH 4D", "8C 9C 2S 3S 4S TD JD QD AH 2H")


@pytest.mark.parametrize(
    "typed",
    [
        "♣A ♥10",
        "CA HT",
        "♣A♥10",
        "A ♣  10 ♥",
        "A\tC\t10\tH",
        "A-C | 10-H.",
        "Ace of Clubs and ten of hearts",
        "ACE_OF_CLUBS, TenOfHearts",
        "“AC”; \u2018TH’",
        "[('A', 'clubs'), ('10', 'hearts')]",
        'hand = ["AC",\n "TH"]',
        'const h = ["AC", "TH"];',
        "my_hand: list[str] = ['AC', 'TH']  # before 7S",
        "[Card('AC'), Card('TH')]",
        "array(['AC', 'TH'], dtype='<U2')",
        json.dumps(["A♣", "10♥"]),
        "Hand: AC TH",
        "🃑🂺",
        [("A", "C"), ("T", "H")],
    ],
)
def test_a_card_is_read_in_any_spelling_that_can_mean_only_one(typed):
    assert parse_cards(typed) == parse_cards("AC TH")


def test_every_card_is_read_back_from_its_name_and_its_picture():
    pictures = "".join(
        chr(0x1F0D0 - 16 * suit + rank) for suit in range(4) for rank in range(1, 15)
    )
    without_knights = [picture for picture in pictures if ord(picture) % 16 != 12]
    assert parse_cards(card.name for card in DECK) == parse_cards(without_knights) == DECK
    assert parse_cards("♠AKQ ♥10") == parse_cards("AS KS QS TH")


FORMS = {
    "names": NAMES,
    "cards": CARDS,
    "set": set(CARDS),
    "frozen set": frozenset(NAMES),
    "both": [*CARDS[:5], *NAMES[5:]],
    "pickled": pickle.loads(pickle.dumps(CARDS)),
    "long names": [card.name for card in CARDS],
    "layout": LAYOUT,
    "melds, then cards": [*LAYOUT.melds, *LAYOUT.loose],
    "melds, then a list": [*LAYOUT.melds, LAYOUT.loose],
    "two lists": (LAYOUT.melds, LAYOUT.loose),
    "a column": [[name] for name in NAMES],
    "json": json.loads(report(HAND, Rules(), as_json=True)),
}


@pytest.mark.parametrize("hand", FORMS.values(), ids=FORMS)
def test_a_hand_is_counted_in_any_form_and_as_that_form_prints(hand):
    for given_as in (hand, str(hand), repr(hand)):
        assert count(given_as) == LAYOUT
        assert least_deadwood(given_as) == 22


def test_an_iterator_is_read_once():
    assert least_deadwood(iter(CARDS)) == count(iter(NAMES)).deadwood == 22


@pytest.mark.parametrize("form", [lambda layout: layout, str, repr, lambda layout: layout.cards])
def test_a_showdown_is_settled_again_from_its_layouts(form):
    assert count(form(KNOCK.knocker), form(KNOCK.defender)) == KNOCK


@pytest.mark.parametrize("as_json", [False, True])
def test_the_command_reads_what_it_prints(as_json):
    rules, eleven = Rules(), "AC 2C 3C 4C 7H 7S 7D TS JS QS 5D"
    assert count(report(eleven, rules, as_json)) == count(eleven)
    _, knocker, defender = report(f"{KNOCK.knocker}/{KNOCK.defender}", rules, False).splitlines()
    assert count(knocker, defender) == KNOCK


def test_inner_brackets_fix_melds_and_outer_ones_do_not():
    assert count("[[7C, 7H, 7D], 5C, 6C, 8C, 9C, KS, KH, KD]").deadwood == 28
    assert count("[7C, 7H, 7D, 5C, 6C, 8C, 9C, KS, KH, KD]").deadwood == 14


@pytest.mark.parametrize("reader", [count, least_deadwood])
@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        (list(range(10)), "0 is a bare number"),
        ([*CARDS[:9], 51], "51 is a bare number"),
        (7, "7 is a bare number"),
        ([7.0], "7.0 is a bare number"),
        ([*CARDS[:9], None], "'None' is not a card"),
        ([*CARDS[:9], CARDS[0]], "'JS' appears twice"),
        ("J♠ 10♥ jS", "'J♠' appears twice, the second time as 'jS'"),
        ("JS ♣1", "'♣1' is not a card"),
        ("JS 7 8H", "'7' is not a card"),
        ("JS 78H", "'78H' is not a card"),
        ("JS jokers", "'jokers' is not a card"),
        ("[JS JH JD)", r"'\)' has no partner"),
        (itertools.cycle([" "]), "over 2000 characters"),
        (json.loads("[" * 50 + "]" * 50), "nested more than 8"),
    ],
)
def test_a_refusal_quotes_what_was_given(reader, hand, cause):
    with pytest.raises(BadCards, match=cause):
        reader(hand)


def test_a_mistaken_meld_in_a_list_is_quoted_as_typed():
    with pytest.raises(BadCards, match=r"'\[j♠ j♥ 2♦\]' is neither"):
        count("[[j♠, j♥, 2♦], [4H, 5H, 6H], JD, TC, AC, 9S]")


@fuzzing
@given(st.text() | st.lists(st.sampled_from([*"[]()A7♣Hß ,", "10", "of", "ace", "loose"])))
def test_any_text_is_read_or_refused_in_a_sentence(text):
    with only_refusing_with(BadCards):
        least_deadwood("".join(text))
