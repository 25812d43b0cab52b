import re
from random import Random

import pytest

from ginrummy import Action, IllegalMove, Move, Phase
from ginrummy.coach.drawbacks import drawback
from ginrummy.coach.grades import Decision
from ginrummy.coach.hints import MAX_LENGTH, explain, hint
from ginrummy.engine.events import TAKE
from ginrummy.walter import master
from tests.coach.claims import CLAIMS, check
from tests.coach.games import positions_in_play
from tests.positions import deal_of, round_after

JUNK = "2C 4C 6C 8D TD QD 3S 5S 7S JC"


def text_for(move, mine, upcard_and_stock, moves, theirs=JUNK):
    position = round_after(deal_of(mine, theirs, upcard_and_stock), moves)
    return explain(position.view(0), Move.parse(move), "Walter")


def can_knock(position):
    moves = position.view(position.mover).legal_moves
    return any(move.action is Action.KNOCK for move in moves)


def test_a_throw_is_explained_by_what_has_gone():
    mine, moves = (
        "KC KD AH 2H 3H 9H 9S 4D 6D 7C",
        "pass, pass, draw, throw KD, draw, throw KS, draw",
    )
    assert text_for("throw KC", mine, "QS 5C KS 8H", moves) == (
        "Throw the king of clubs. It goes with none of your loose cards. Two other kings are gone."
    )


def test_a_higher_card_is_kept_when_walter_collects_its_kind():
    mine, moves = "QC AH 2H 3H 9H 9S 9D 4D 6H 7C", "pass, take, throw 2C, draw"
    assert text_for("throw 7C", mine, "QS AS", moves).endswith(
        "Keep the queen of clubs: Walter took the queen of spades."
    )


def test_gin_is_seen_before_the_draw_and_after():
    deal = deal_of("AH 2H 3H 9H 9S 9D KS KH KC 5D", JUNK, "4H")
    assert hint(round_after(deal).view(0)).text == (
        "Take the 4 of hearts. It adds to a run. Your deadwood can drop from 5 to 0. Then go Gin!"
    )
    assert hint(round_after(deal, "take").view(0)).move == Move.parse("knock 5D")


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMove, match="your turn"):
        hint(positions_in_play()[0].view(1 - positions_in_play()[0].mover))


def test_a_hint_is_masters_move_in_a_line_that_is_true():
    for position in positions_in_play()[::3]:
        view = position.view(position.mover)
        advice = hint(view)
        assert advice.move == master.choose(view, Random(1))
        check(advice.text, position, advice.move)


def test_all_that_can_be_said_of_any_move_is_true_and_fits():
    rng, made = Random(0), set()
    for position in positions_in_play():
        view = position.view(position.mover)
        moves = view.legal_moves
        for move in {*rng.choices(moves, k=2), moves[-1]}:
            text = explain(view, move, "Walter")
            made |= check(text, position, move)
            made |= check(
                drawback(Decision(view, rng.choice(moves), move, 0, 1), "Walter"), position, move
            )
            assert len(explain(view, move, "W" * 20)) <= MAX_LENGTH
    assert made == set(CLAIMS)


def test_a_hint_speaks_of_knocking_whenever_a_knock_is_possible():
    chances = [
        position
        for position in positions_in_play()
        if can_knock(position)
        or (position.phase in (Phase.OFFER, Phase.DRAW) and can_knock(position.play(TAKE)))
    ]
    assert len(chances) > 20
    for position in chances:
        assert re.search("[Kk]nock|Gin!", hint(position.view(position.mover)).text)
