"""The plain sense that all levels share."""

from ginrummy.engine.cards import Card, Cards, without
from ginrummy.engine.events import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from ginrummy.engine.melds import cards_in, mask_of
from ginrummy.engine.view import Phase, View
from ginrummy.walter.masks import deadwood_of, each, meld, meld_and_discard, melding_with

DEADWOOD_TO_SPARE = 10  # no discard that costs more than this is worth a thought
NEARLY_DONE = 10  # the deadwood from which every point saved counts


def improves(hand: int, upcard: int) -> bool:
    """Whether the upcard melds and lowers the deadwood."""
    deadwood, loose = meld_and_discard(hand | 1 << upcard)
    return not loose & 1 << upcard and deadwood < deadwood_of(hand)


def tempts(hand: int, upcard: int, is_first: bool) -> bool:
    """Whether the upcard is worth a thought: it melds, or saves deadwood when that matters most."""
    if melding_with(hand) & 1 << upcard:
        return True
    deadwood, _ = meld_and_discard(hand | 1 << upcard)
    return deadwood < deadwood_of(hand) and (is_first or deadwood <= NEARLY_DONE)


def worth_a_thought(hand: int, just_taken: int) -> int:
    """The discards that leave nearly the least deadwood; only those that make Gin, if any do."""
    left = [(deadwood_of(hand ^ 1 << card), card) for card in each(hand & ~just_taken)]
    least = min(left)[0]
    most = least + DEADWOOD_TO_SPARE if least else 0
    return sum([1 << card for deadwood, card in left if deadwood <= most])


def candidates(hand: int, just_taken: Card | None) -> Cards:
    return cards_in(worth_a_thought(hand, just_taken.bit if just_taken else 0))


def may_take(view: View) -> bool:
    """He takes back a card he has thrown only for Gin, so he can't go round in circles."""
    if view.phase is Phase.STOCK_ONLY:
        return False
    upcard = view.pile[-1]
    if (view.seat, Action.THROW, upcard) not in view.events:
        return True
    return meld_and_discard(mask_of(view.hand) | upcard.bit)[0] == 0


def decline(view: View) -> Move:
    return PASS if view.phase is Phase.OFFER else DRAW


def take_if_it_melds(view: View) -> Move:
    wanted = may_take(view) and improves(mask_of(view.hand), view.pile[-1])
    return TAKE if wanted else decline(view)


def knock_if_able(view: View) -> Move | None:
    """Big Gin, or the knock with the least deadwood, or None."""
    if not view.objection(BIG_GIN):
        return BIG_GIN
    knock = Move(Action.KNOCK, min(discards(view), key=view.deadwood_without))
    return None if view.objection(knock) else knock


def natural_discards(view: View) -> Cards:
    """The loose cards and those that leave the least deadwood. Nobody breaks a meld by mistake."""
    *_, loose = meld(mask_of(view.hand))
    left = {card: view.deadwood_without(card) for card in discards(view)}
    least = min(left.values())
    return tuple(card for card in left if card.bit & loose or left[card] == least)


def discards(view: View) -> Cards:
    """The cards that the rules allow him to throw."""
    taken = view.just_taken
    return without(view.hand, taken) if taken else view.hand
