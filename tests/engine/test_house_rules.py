import math
from dataclasses import replace
from random import Random

import pytest

from ginrummy import PRESETS, Action, Game, IllegalMove, Move, Outcome, Phase, Rules
from ginrummy.engine.cards import DECK
from ginrummy.engine.deal import Deal
from ginrummy.engine.notation import parse_card
from ginrummy.engine.round import Round
from ginrummy.engine.scoring import Result
from ginrummy.walter.levels import LEVELS
from tests.positions import deal_of, moves_of, round_after

A, B = 0, 1
ELEVEN = Rules(eleven_card_start=True)
HOLLYWOOD = Rules(hollywood=True)
MINE, THEIRS = "AC 2C 3C 7H 7S 7D TS JS QS 5D", "2D 4H 6S 8C TD QH KD 9H 3S 8D"
SERIES = ((A, 40), (B, 15), (A, 35), (A, 30), (B, 50), (A, 45), (B, 60), (B, 45))


def game_with(*hands, rules=HOLLYWOOD):
    results = tuple(Result(Outcome.KNOCK, winner, points) for winner, points in hands)
    return replace(Game.new(rules, Random(0)), results=results)


def scores(game):
    return [column.scores for column in game.columns]


def test_a_hollywood_series_is_entered_hand_by_hand():
    games = [game_with(*SERIES[:hands]) for hands in range(1, len(SERIES) + 1)]
    assert list(map(scores, games)) == [
        [(40, 0), (0, 0), (0, 0)],
        [(40, 15), (0, 0), (0, 0)],
        [(75, 15), (35, 0), (0, 0)],
        [(105, 15), (65, 0), (30, 0)],
        [(105, 15), (65, 50), (30, 0)],
        [(105, 15), (110, 50), (75, 0)],
        [(105, 15), (110, 50), (75, 60)],
        [(105, 15), (110, 50), (75, 105)],
    ]
    first_open = [(40, 0), (40, 15), (75, 15), (65, 0), (65, 50), (75, 0), (75, 60), (75, 105)]
    assert [game.scores for game in games] == [game.view(B).scores for game in games] == first_open
    assert [game.winner for game in games] == [None] * 7 + [A]


def test_each_hollywood_game_has_its_own_bonuses_and_the_tally_adds_them_up():
    game = game_with(*SERIES)
    totals = [(column.tally(A).total, column.tally(B).total) for column in game.columns]
    assert totals == [(280, 40), (285, 75), (125, 255)]
    assert (game.tally(A).total, game.tally(B).total) == (690, 370)
    assert (game.games_won(A), game.games_won(B)) == (2, 1)
    assert (game.points_won(A), game.points_won(B)) == (150, 170)


def test_a_first_win_after_a_hollywood_shutout_goes_into_the_second_game():
    game = game_with((A, 60), (A, 45), (B, 10))
    assert game.columns[0].tally(A).total == 510
    assert scores(game) == [(105, 0), (45, 10), (0, 0)]


def test_a_hand_won_for_no_points_still_opens_a_hollywood_game():
    assert scores(game_with((A, 0), (A, 20))) == [(20, 0), (20, 0), (0, 0)]


@pytest.mark.parametrize(
    ("shutout", "total"),
    [({}, 510), ({"shutout": "game bonus"}, 355), ({"shutout_factor": 1}, 255)],
)
def test_a_shutout_doubles_the_total_or_the_game_bonus_or_nothing(shutout, total):
    assert game_with((A, 60), (A, 45), rules=Rules(**shutout)).tally(A).total == total


@pytest.mark.parametrize(
    ("rule", "after_a_knock", "after_an_undercut"),
    [("in turn", A, A), ("winner", A, B), ("loser", B, A)],
)
def test_who_deals_next(rule, after_a_knock, after_an_undercut):
    def next_dealer(theirs, moves, **more):
        rules = Rules(next_dealer=rule, **more)
        return Game((round_after(deal_of(MINE, theirs, "KC"), moves, rules),)).next_dealer

    low = "2D 2H 2S 8C 8D 8H 9C 9D 9H AD"
    assert next_dealer(THEIRS, "pass, pass, draw, knock 5D") == after_a_knock
    assert next_dealer(low, "pass, pass, draw, knock 4C") == after_an_undercut
    assert next_dealer(THEIRS, "pass, pass, draw, throw 5D", stock_floor=30) == B


def test_the_non_dealer_begins_the_eleven_card_start_by_throwing_any_card():
    hand = Round.start(deal_of(MINE, THEIRS, "KC"), ELEVEN)
    view = hand.view(A)
    assert (view.phase, view.must_discard, len(view.hand)) == (Phase.DISCARD, True, 11)
    assert (view.pile, view.stock, view.upcard, view.just_drawn) == ((), 31, None, None)
    assert {move.card for move in view.legal_moves if move.action is Action.THROW} == {*view.hand}
    with pytest.raises(IllegalMove, match="dealt eleven"):
        hand.play(Move(Action.DRAW))
    reply = hand.play(Move.parse("throw KC")).view(B)
    assert (reply.pile, list(reply.legal_moves)) == ((parse_card("KC"),), moves_of("draw, take"))


@pytest.mark.parametrize(
    ("mine", "eleventh", "move", "outcome"),
    [
        (MINE, "KC", "knock KC", Outcome.KNOCK),
        (MINE, "4C", "knock 5D", Outcome.GIN),
        (MINE.replace("5D", "KS"), "4C", "big gin", Outcome.BIG_GIN),
    ],
)
def test_the_eleven_cards_may_end_the_hand_at_once(mine, eleventh, move, outcome):
    assert round_after(deal_of(mine, THEIRS, eleventh), move, ELEVEN).result.outcome is outcome


def test_the_dealer_can_learn_nothing_of_the_eleventh_card():
    deals = [deal_of(MINE, THEIRS, cards) for cards in ("KC 4S AH", "AH 4S KC")]
    for moves in ("", "throw 5D", "throw 5D, draw, throw KD"):
        one, another = (round_after(deal, moves, ELEVEN).view(B) for deal in deals)
        assert one == another


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("stock_floor", 32),
        ("stock_floor", -1),
        ("idle_turn_limit", 0),
        ("target", 0),
        ("target", "100"),
        ("target", math.nan),
        ("knock_limit", -1),
        ("gin_bonus", None),
        ("shutout_factor", 0),
        ("big_gin", "no"),
        ("shutout", "double"),
        ("next_dealer", "host"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"The rule {name} must be"):
        Rules(**{name: value})


@pytest.mark.parametrize("name", ["upcard_sets_limit", "spades_double"])
def test_the_eleven_card_start_refuses_a_rule_that_needs_an_upcard(name):
    with pytest.raises(ValueError, match=f"{name} needs an upcard"):
        replace(ELEVEN, **{name: True})


@pytest.mark.parametrize(
    "rules",
    [
        ELEVEN,
        Rules(stock_floor=0, knock_limit=0),
        Rules(stock_floor=30, knock_limit=0),
        Rules(idle_turn_limit=1),
        Rules(knock_limit=100, gin_bonus=1000, big_gin_bonus=0, undercut_bonus=-5, target=1),
        replace(PRESETS["standard"], spades_double=True, idle_turn_limit=math.inf),
    ],
)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_hand_at_the_edges_of_the_rules(level, rules):
    rng = Random(5)
    hand = Round.start(Deal.shuffled(A, rng), rules)
    while not hand.is_over:
        hand = hand.play(LEVELS[level].choose(hand.view(hand.mover), rng))
    face_down = tuple(card for _, action, card in hand.events if action is Action.KNOCK)
    assert sorted(sum(hand.hands, hand.pile + hand.stock + face_down)) == list(DECK)


def test_other_rules_keep_the_deal_unless_its_21st_card_would_be_known():
    game = Game.new()
    assert game.under(HOLLYWOOD) == Game.start(game.round.deal, HOLLYWOOD)
    assert game.under(ELEVEN).round.deal.cards != game.round.deal.cards
