"""What Walter remembers of a hand, as masks and counts."""

from typing import NamedTuple

from ginrummy.engine.deal import other
from ginrummy.engine.events import Action
from ginrummy.engine.melds import mask_of
from ginrummy.engine.view import View
from ginrummy.walter.masks import EVERY_CARD


class Record(NamedTuple):
    """What one player has done in the open."""

    shown: int  # the cards taken from the pile and still held
    thrown: int
    passed: int  # the cards left on the pile
    turns: int
    turns_since_a_take: int  # counted as far as LONG_AGO
    last_thrown: tuple[int, int, int]  # masks of one card or none, the latest first


class Terms(NamedTuple):
    """The rules that bear on how to play a hand."""

    knock_limit: int
    gin_bonus: int
    undercut_bonus: int


class Position(NamedTuple):
    hand: int
    shown: int  # the cards of the hand that came from the pile
    unseen: int
    stock: int
    spare_stock: int  # the draws left before the hand is called off
    theirs: Record
    terms: Terms


LONG_AGO = 6
NO_RECORD = Record(0, 0, 0, 0, LONG_AGO, (0, 0, 0))


def position_of(view: View) -> Position:
    hand, theirs, rules = mask_of(view.hand), _record_of(other(view.seat), view), view.rules
    return Position(
        hand=hand,
        shown=mask_of(view.shown_by(view.seat)),
        unseen=EVERY_CARD & ~(hand | theirs.shown | mask_of(view.pile)),
        stock=view.stock,
        spare_stock=view.stock - rules.stock_floor,
        theirs=theirs,
        terms=Terms(view.knock_limit, rules.gin_bonus, rules.undercut_bonus),
    )


def after_taking(position: Position, upcard: int) -> Position:
    hand, shown, unseen, stock, spare_stock, theirs, terms = position
    taken = 1 << upcard
    return Position(hand | taken, shown | taken, unseen, stock, spare_stock, theirs, terms)


def with_take(record: Record, card: int) -> Record:
    shown, thrown, passed, turns, _, last_thrown = record
    return Record(shown | 1 << card, thrown, passed, turns, 0, last_thrown)


def with_pass(record: Record, card: int) -> Record:
    shown, thrown, passed, turns, since_a_take, last_thrown = record
    return Record(shown, thrown, passed | 1 << card, turns, since_a_take, last_thrown)


def with_throw(record: Record, card: int) -> Record:
    shown, thrown, passed, turns, since_a_take, (last, before, _) = record
    gone, since_a_take = 1 << card, min(since_a_take + 1, LONG_AGO)
    return Record(
        shown & ~gone, thrown | gone, passed, turns + 1, since_a_take, (gone, last, before)
    )


def _record_of(seat: int, view: View) -> Record:
    record, on_offer = NO_RECORD, view.upcard
    for by, action, card in view.events:
        if action is Action.THROW and card:
            on_offer = card
            record = with_throw(record, card) if by == seat else record
        elif by == seat and on_offer and action is Action.TAKE:
            record = with_take(record, on_offer)
        elif by == seat and on_offer and action in (Action.PASS, Action.DRAW):
            record = with_pass(record, on_offer)
    return record
