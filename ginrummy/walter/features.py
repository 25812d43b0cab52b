"""What Master looks at when he weighs keeping ten cards and throwing one.

Each feature is in its own natural unit. Training and play share this one source.
"""

from typing import NamedTuple

from ginrummy.walter.masks import (
    NEAR,
    POINTS,
    each,
    extending,
    highest_points,
    meld,
    meld_and_discard,
    melding_with,
    ways_to_meld,
)
from ginrummy.walter.position import Position, Terms


class Hand(NamedTuple):
    deadwood: int
    deadwood_up_to_15: int
    can_knock: bool
    is_gin: bool
    loose_cards: int
    at_most_two_loose: bool
    at_most_one_loose: bool
    highest_loose: int
    second_highest_loose: int
    deadwood_of_best_nine: int
    cards_in_runs: int
    shown: int
    shown_and_loose: int
    third_highest_loose: int


class NextDraw(NamedTuple):
    """Means and chances over the next draw. An out is a card that lowers deadwood by melding."""

    gain: float
    depth_below_15: float
    chance_to_knock: float
    chance_of_5_or_less: float
    chance_of_gin: float
    chance_of_an_out: float
    gain_from_outs: float
    points_of_outs: float
    best_gain: int
    chance_to_knock_by_an_out: float
    chance_of_a_new_meld: float
    chance_of_one_loose: float
    chance_of_two_loose: float
    outs_they_hold: float
    outs_after_an_out: float


class LooseCards(NamedTuple):
    hopeless_points: int  # of the cards that no single draw could meld
    hopeless_cards: int
    hopeful_points: float
    ways_to_meld: int
    danger_of_highest: float
    dangerous_points: float
    prospects_of_highest: float
    danger_of_second: float


class Discard(NamedTuple):
    points: int
    completes_a_set: float
    completes_a_run: float
    ways_to_meld: int
    shown_near: int
    dangerous_points: float


class LayOffs(NamedTuple):
    points: float
    cards: float


class Table(NamedTuple):
    stock: int
    urgency: float
    their_turns: int
    cards_they_showed: int
    points_last_thrown: int
    points_thrown_before: int
    their_points: float
    their_loose_points: float
    their_low_cards: float
    their_loose_cards: float


class Features(NamedTuple):
    hand: Hand
    next_draw: NextDraw
    loose_cards: LooseCards
    discard: Discard
    lay_offs: LayOffs
    table: Table
    terms: Terms


class Outlook(NamedTuple):
    """What is the same whichever card he throws."""

    held: list[float]  # by card, the chance that they hold it
    in_stock: float  # the chances of all the unseen cards being in the stock, summed
    table: Table


def survey(position: Position, held: list[float]) -> Outlook:
    theirs = position.theirs
    points = loose_points = low_cards = loose_cards = in_stock = 0.0
    for card in each(position.unseen | theirs.shown):
        loose = held[card] * (1 - _danger(card, held))
        points += held[card] * POINTS[card]
        loose_points += loose * POINTS[card]
        loose_cards += loose
        low_cards += held[card] if POINTS[card] <= 3 else 0.0
        in_stock += 1 - held[card]
    table = Table(
        stock=position.stock,
        urgency=1 / (position.spare_stock + 1),
        their_turns=min(theirs.turns, 15),
        cards_they_showed=theirs.shown.bit_count(),
        points_last_thrown=highest_points(theirs.last_thrown),
        points_thrown_before=highest_points(theirs.thrown_before),
        their_points=points,
        their_loose_points=loose_points,
        their_low_cards=low_cards,
        their_loose_cards=loose_cards,
    )
    return Outlook(held, in_stock, table)


def features(position: Position, outlook: Outlook, discard: int) -> Features:
    """The position once `discard` is on the pile, whether it was in the hand or there already."""
    kept = position.hand & ~(1 << discard)
    deadwood, runs, sets, loose = meld(kept)
    hand = _hand(position, kept, deadwood, runs, loose)
    return Features(
        hand,
        _next_draw(position, outlook, kept, loose, hand),
        _loose_cards(position, outlook.held, loose),
        _discard(position, outlook.held, discard),
        _lay_offs(outlook.held, extending(runs, sets)),
        outlook.table,
        position.terms,
    )


def _hand(position: Position, kept: int, deadwood: int, runs: int, loose: int) -> Hand:
    highest = second = third = 0
    for card in each(loose):
        third = max(third, min(second, POINTS[card]))
        second = max(second, min(highest, POINTS[card]))
        highest = max(highest, POINTS[card])
    return Hand(
        deadwood=deadwood,
        deadwood_up_to_15=min(deadwood, 15),
        can_knock=deadwood <= position.terms.knock_limit,
        is_gin=deadwood == 0,
        loose_cards=loose.bit_count(),
        at_most_two_loose=loose.bit_count() <= 2,
        at_most_one_loose=loose.bit_count() <= 1,
        highest_loose=highest,
        second_highest_loose=second,
        deadwood_of_best_nine=meld_and_discard(kept)[0],
        cards_in_runs=runs.bit_count(),
        shown=(kept & position.shown).bit_count(),
        shown_and_loose=(loose & position.shown).bit_count(),
        third_highest_loose=third,
    )


def _next_draw(position: Position, outlook: Outlook, kept: int, loose: int, hand: Hand) -> NextDraw:
    melding, new_melds = melding_with(kept), melding_with(loose)
    now, limit = hand.deadwood, position.terms.knock_limit
    gain = depth = knock = low = gin = outs = out_gain = out_points = out_knock = new_meld = 0.0
    one_loose = two_loose = outs_held = outs_after = 0.0
    best_gain = 0
    for card in each(position.unseen):
        chance = (1 - outlook.held[card]) / outlook.in_stock
        after = min(now, hand.deadwood_of_best_nine + POINTS[card])
        if melding >> card & 1:
            melded, left = meld_and_discard(kept | 1 << card)
            if melded < after:
                after = melded
                outs += chance
                out_gain += chance * (now - after)
                out_points += chance * POINTS[card]
                out_knock += chance * (after <= limit)
                new_meld += chance * (new_melds >> card & 1)
                best_gain = max(best_gain, now - after)
                outs_held += outlook.held[card]
                follow = position.unseen & melding_with(kept | 1 << card) & ~(1 << card)
                one_loose += chance * (left.bit_count() == 2) * follow.bit_count()
                two_loose += chance * (left.bit_count() == 3) * follow.bit_count()
                outs_after += chance * (position.unseen & melding_with(left)).bit_count()
        gain += chance * (now - after)
        if after < 15:
            depth += chance * (15 - after)
            knock += chance * (after <= limit)
            low += chance * (after <= 5)
            gin += chance * (after == 0)
    return NextDraw(
        gain,
        depth,
        knock,
        low,
        gin,
        outs,
        out_gain,
        out_points,
        best_gain,
        out_knock,
        new_meld,
        one_loose,
        two_loose,
        outs_held,
        outs_after,
    )


def _loose_cards(position: Position, held: list[float], loose: int) -> LooseCards:
    outs = position.unseen & melding_with(loose)
    hopeless_points = hopeless_cards = ways = 0
    hopeful_points = dangerous_points = 0.0
    highest = second = (0, -0.0, -0.0)
    for card in each(loose):
        points, danger = POINTS[card], _danger(card, held)
        prospects = 0.0
        for out in each(outs & ~melding_with(loose ^ 1 << card)):
            prospects += 1 - held[out]
        if prospects == 0:
            hopeless_points += points
            hopeless_cards += 1
        hopeful_points += points * min(prospects, 2.0)
        ways += ways_to_meld(card, position.unseen | loose)
        dangerous_points += danger * points
        this = (points, -danger, -prospects)
        if this > highest:
            highest, second = this, highest
        elif this > second:
            second = this
    return LooseCards(
        hopeless_points,
        hopeless_cards,
        hopeful_points,
        ways,
        -highest[1],
        dangerous_points,
        -highest[2],
        -second[1],
    )


def _discard(position: Position, held: list[float], card: int) -> Discard:
    return Discard(
        points=POINTS[card],
        completes_a_set=_completes_a_set(card, held),
        completes_a_run=_completes_a_run(card, held),
        ways_to_meld=ways_to_meld(card, position.unseen | position.theirs.shown),
        shown_near=(position.theirs.shown & NEAR[card]).bit_count(),
        dangerous_points=_danger(card, held) * POINTS[card],
    )


def _lay_offs(held: list[float], extensions: int) -> LayOffs:
    points = cards = 0.0
    for card in each(extensions):
        points += held[card] * POINTS[card]
        cards += held[card]
    return LayOffs(points, cards)


def _danger(card: int, held: list[float]) -> float:
    """The chance that the card melds with two of theirs."""
    return 1 - (1 - _completes_a_set(card, held)) * (1 - _completes_a_run(card, held))


def _completes_a_set(card: int, held: list[float]) -> float:
    a, b, c = held[(card + 13) % 52], held[(card + 26) % 52], held[(card + 39) % 52]
    return a * b + a * c + b * c - 2 * a * b * c


def _completes_a_run(card: int, held: list[float]) -> float:
    rank = card % 13
    two_below = held[card - 2] if rank >= 2 else 0.0
    below = held[card - 1] if rank >= 1 else 0.0
    above = held[card + 1] if rank <= 11 else 0.0
    two_above = held[card + 2] if rank <= 10 else 0.0
    return below * above + two_below * below * (1 - above) + above * two_above * (1 - below)
