from random import Random

import pytest

from ginrummy import parse_cards
from ginrummy.engine.cards import DECK, without
from ginrummy.engine.melds import mask_of
from ginrummy.engine.rules import STANDARD
from ginrummy.tools.arena import play_game
from ginrummy.walter import classic
from ginrummy.walter.position import Record, position_of
from ginrummy.walter.reading import read
from tests.positions import deal_of, round_after

DEAL = deal_of("AS 2S 3S 4H 4D 4C TC JC QC 2H", "2C 5D 6S 8S TD QH KD 5S 9C JH", "8H 3D AD")
VIEW = round_after(DEAL, "pass, take, throw KD, draw, throw QC, draw, throw QH").view(0)


def chances(view):
    return read(position_of(view))


def chance_of(card):
    return chances(VIEW)[parse_cards(card)[0]]


def test_he_remembers_what_they_took_threw_and_passed():
    shown, kd, qh, passed = (mask_of(parse_cards(card)) for card in ("8H", "KD", "QH", "QC"))
    assert position_of(VIEW).theirs == Record(shown, kd | qh, passed, 2, 2, (qh, kd, 0))


def test_cards_he_has_seen_are_certain_and_the_rest_make_up_a_hand():
    assert [chance_of(card) for card in ("8H", "AS", "KD")] == [1, 0, 0]
    assert sum(chances(VIEW)) == pytest.approx(10)


def test_cards_near_a_take_are_likely_and_those_near_a_throw_are_not():
    assert min(chance_of("8S"), chance_of("7H")) > chance_of("6C") > chance_of("KS")


def test_he_guesses_real_hands_better_than_even_chances_would():
    game = play_game(classic.choose, classic.choose, STANDARD, seed=1)
    his_error = even_error = 0
    positions = [state for round_ in game.rounds for state in round_.positions()]
    for state in Random(1).sample(positions, 100):
        view, theirs = state.view(0), state.hands[1]
        unseen, guessed = without(DECK, *view.hand, *view.pile, *view.known), chances(view)
        even = sum(card in theirs for card in unseen) / len(unseen)
        his_error += sum((guessed[card] - (card in theirs)) ** 2 for card in unseen)
        even_error += sum((even - (card in theirs)) ** 2 for card in unseen)
    assert his_error < 0.95 * even_error
