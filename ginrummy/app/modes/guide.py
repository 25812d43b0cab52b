"""The guided hand: a set deal, with both players' moves and a lesson for each of yours."""

from typing import NamedTuple

from ginrummy.engine.cards import DECK, without
from ginrummy.engine.deal import Deal
from ginrummy.engine.events import Move
from ginrummy.engine.notation import parse_cards
from ginrummy.engine.round import Round


class Step(NamedTuple):
    move: Move
    lesson: str = ""
    task: str = ""


_DEALT = parse_cards(
    "4H 5H 6H 9S 9D JC QC 2D 8D KH  AS 2S 3S 6C 6D 6S 7H 4C 8C TD  9C  QS 3C JH KC",
)
DEAL = Deal((*_DEALT, *without(DECK, *_DEALT)), dealer=1)

STEPS = (
    Step(
        Move.parse("take"),
        "Collect melds: runs, like your 4, 5, 6 of hearts, and sets of one rank.",
        "Tap the 9 of clubs to make a set of nines.",
    ),
    Step(
        Move.parse("throw KH"),
        "Cards in no meld are deadwood, and count against you.",
        "Tap the king of hearts, then the discard pile, to throw it.",
    ),
    Step(Move.parse("draw")),
    Step(Move.parse("throw QS")),
    Step(
        Move.parse("draw"),
        "Each turn you draw one card and throw one. Walter’s queen of spades is no use to you.",
        "Tap the stock to draw.",
    ),
    Step(
        Move.parse("throw 8D"),
        "Keep the jack and queen of clubs: one more club makes a run.",
        "Throw the 8 of diamonds to lower your deadwood.",
    ),
    Step(Move.parse("draw")),
    Step(Move.parse("throw JH")),
    Step(
        Move.parse("draw"),
        "Aces count 1 and picture cards 10. Get down to 10 or less and you can end the hand.",
        "Draw from the stock again.",
    ),
    Step(
        Move.parse("knock 3C"),
        "A run! Now you can knock, and score if Walter has more deadwood.",
        "Tap the 3 of clubs, then Knock.",
    ),
)


def follows(hand: Round) -> bool:
    script = tuple(step.move for step in STEPS)
    return hand.deal == DEAL and hand.moves == script[: len(hand.moves)]
