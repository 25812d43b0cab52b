"""Ways to set up a position in a line or two."""

from ginrummy.engine.cards import DECK, without
from ginrummy.engine.deal import Deal
from ginrummy.engine.events import Move
from ginrummy.engine.notation import parse_cards
from ginrummy.engine.round import Round
from ginrummy.engine.rules import STANDARD


def deal_of(first, second, upcard_and_stock, dealer=1):
    """Seat 0's cards, seat 1's, then the upcard and the top of the stock. The rest follow."""
    named = parse_cards(f"{first} {second} {upcard_and_stock}")
    return Deal((*named, *without(DECK, *named)), dealer)


def moves_of(text):
    return [Move.parse(move) for move in text.split(",") if move.strip()]


def round_after(deal, moves="", rules=STANDARD):
    return Round.start(deal, rules, moves_of(moves))


def play_at_random(round_or_game, rng, steps=1000):
    """Legal moves until the hand ends, mostly of the kind that lower deadwood."""
    state = round_or_game
    for _ in range(steps):
        view = next((view for view in map(state.view, (0, 1)) if view.my_turn), None)
        if view is None:
            break
        moves = list(view.legal_moves)
        rng.shuffle(moves)
        if rng.random() < 0.9:
            moves.sort(key=lambda move: view.deadwood_without(move.card) if move.card else 0)
        state = state.play(moves[0])
    return state
