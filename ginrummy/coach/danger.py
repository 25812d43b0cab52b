"""How likely a discard is to help the other player, and the signs that tell."""

from enum import Enum, auto
from functools import lru_cache

from ginrummy.coach import facts
from ginrummy.engine.cards import Card, Cards
from ginrummy.engine.view import View
from ginrummy.walter.outlook import danger
from ginrummy.walter.position import position_of
from ginrummy.walter.reading import read


class Sign(Enum):
    RANK_GONE = auto()  # so it can't make a set
    THROWN = auto()  # they threw a card next to it
    DECLINED = auto()  # or left one on the pile


@lru_cache(maxsize=1)  # each pair of a ranking's moves asks
def dangers(view: View) -> dict[Card, float]:
    """For each card of the hand, Master's estimate of the chance that it melds with theirs."""
    held = read(position_of(view))
    return {card: danger(card, held) for card in view.hand}


def signs_of_safety(view: View, card: Card) -> dict[Sign, Cards]:
    """The cards that give each sign. Beside a card that they took, any sign would mislead."""
    if facts.taken_to_go_with(view, card):
        return {}
    gone = facts.gone_of_rank(view, card)
    signs = {
        Sign.RANK_GONE: gone if len(gone) >= 2 else (),
        Sign.THROWN: facts.neighbours(card, facts.thrown_by_opponent(view)),
        Sign.DECLINED: facts.neighbours(card, facts.declined_by_opponent(view)),
    }
    return {sign: cards for sign, cards in signs.items() if cards}
