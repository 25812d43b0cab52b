from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import PRESETS, IllegalMove, Move, Outcome, Phase
from ginrummy.engine.cards import DECK
from ginrummy.engine.deal import Deal
from ginrummy.engine.events import DRAW, TAKE, Action
from ginrummy.engine.round import Round
from ginrummy.engine.scoring import Result
from tests.positions import deal_of, play_at_random, round_after

MINE = "AS 2S 3S 7H 7D 7C TC JC QC 9H"
THEIRS = "4D 5H 6H 8D 9D TD 2C 2D 2H KH"  # 25 deadwood
DEAL = deal_of(MINE, THEIRS, "KC 5C")


def test_the_upcard_is_offered_to_each_player_and_then_the_stock_is_forced():
    states = round_after(DEAL, "pass, pass, draw").positions()
    assert [(state.mover, state.phase) for state in states] == [
        (0, Phase.OFFER),
        (1, Phase.OFFER),
        (0, Phase.STOCK_ONLY),
        (0, Phase.DISCARD),
    ]


def test_when_the_dealer_takes_the_upcard_the_other_player_moves_next():
    after = round_after(DEAL, "pass, take, throw KH")
    assert (after.mover, after.phase) == (0, Phase.DRAW)


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ("", "draw", "First take the king of clubs, or pass"),
        ("pass, pass", "take", "You both passed"),
        ("take", "throw KC", "can’t throw it back"),
        ("take", "knock KC", "can’t throw it back"),
        ("take", "draw", "drawn already"),
        ("take", "throw KH", "don’t hold the king of hearts"),
        ("take", "knock 7H", "deadwood is 23, and a knock needs 10 or less"),
        ("take", "big gin", "all eleven"),
        ("take, throw 9H", "pass", "only on the first turn"),
        ("take, throw 9H", "throw KH", "Draw a card first"),
        ("take, knock 9H", "draw", "over"),
    ],
)
def test_an_illegal_move_names_its_cause(before, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        round_after(DEAL, before).play(Move.parse(move))


def test_gin_knock_and_big_gin():
    assert round_after(DEAL, "take, knock 9H").result == Result(Outcome.GIN, 0, 25 + 25)
    assert round_after(DEAL, "pass, pass, draw, knock 9H").result == Result(Outcome.KNOCK, 0, 20)
    big = deal_of(MINE.replace("9H", "7S"), THEIRS, "KC")
    assert round_after(big, "take, big gin").result == Result(Outcome.BIG_GIN, 0, 31 + 25)
    with pytest.raises(IllegalMove, match="no Big Gin"):
        round_after(big, "take, big gin", PRESETS["traditional"])


def test_an_undercut_is_won_by_the_defender():
    deal = deal_of(MINE, "4H 5H 6H 8D 9D TD 2C 2D 2H 4S", "KS 5C")
    assert round_after(deal, "pass, pass, draw, knock 9H").result == Result(Outcome.UNDERCUT, 1, 30)


@pytest.mark.parametrize(("upcard", "limit"), [("AD", 0), ("4C", 4), ("KS", 10)])
def test_in_oklahoma_the_upcard_sets_the_limit(upcard, limit):
    start = round_after(deal_of(MINE, THEIRS, upcard), rules=PRESETS["oklahoma"])
    assert start.view(0).knock_limit == limit


@pytest.mark.parametrize(("upcard", "on", "points"), [("KS", 1, 40), ("KS", 0, 20), ("KD", 1, 20)])
def test_a_spade_doubles_only_when_switched_on(upcard, on, points):
    rules = replace(PRESETS["oklahoma"], spades_double=bool(on))
    deal = deal_of(MINE, THEIRS, f"{upcard} 5C")
    assert round_after(deal, "pass, pass, draw, knock 9H", rules).result.points == points


def test_the_third_last_card_may_still_knock_but_a_throw_calls_the_hand_off():
    state = round_after(DEAL, "pass, pass, draw")
    while len(state.stock) > 2:
        state = state.play(Move(Action.THROW, state.events[-1].card)).play(DRAW)
    drawn = state.events[-1].card
    assert state.play(Move(Action.KNOCK, drawn)).result.outcome is Outcome.KNOCK
    assert state.play(Move(Action.THROW, drawn)).result == Result(Outcome.CALLED_OFF)


def test_fifty_turns_without_the_stock_call_the_hand_off():
    state, turns = round_after(DEAL), 0
    while not state.is_over:
        state = state.play(TAKE)
        state, turns = state.play(state.view(state.mover).legal_moves[0]), turns + 1
    assert (turns, state.result) == (50, Result(Outcome.CALLED_OFF))


def test_a_view_holds_what_was_public_and_no_more():
    view = round_after(DEAL, "take, throw 9H, draw, throw KH, take, throw AS").view(1)
    assert [str(card) for card in view.known] == ["KC", "KH"]
    assert round_after(DEAL, "take, throw 9H, draw").view(0).events[-1].card is None


@given(st.integers(), st.sampled_from(list(PRESETS.values())))
def test_every_hand_ends_with_all_52_cards_and_hides_the_hidden_ones(seed, rules):
    rng = Random(seed)
    end = play_at_random(Round.start(Deal.shuffled(0, rng), rules), rng)
    assert end.is_over
    for state in end.positions()[:-1]:
        assert sorted(state.hands[0] + state.hands[1] + state.pile + state.stock) == list(DECK)
        view = state.view(0)
        hidden = set(state.hands[1] + state.stock) - set(view.known)
        assert not hidden & {event.card for event in view.events}
