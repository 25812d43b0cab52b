"""What Master looks at when he weighs keeping ten cards and throwing one.

Each feature is in its own natural unit. Training and play share this one source.
"""

from typing import NamedTuple

from ginrummy.walter.masks import (
    POINTS,
    each,
    extending,
    meld,
    meld_and_discard,
    melding_with,
    unmatched,
    ways_to_meld,
)
from ginrummy.walter.outlook import (
    OtherPlayer,
    Outlook,
    Stage,
    completes_a_run,
    completes_a_set,
    danger,
)
from ginrummy.walter.position import Position


class Hand(NamedTuple):
    deadwood: int
    deadwood_of_best_nine: int
    can_knock: bool
    is_gin: bool
    cards_in_runs: int
    loose_cards: int
    shown: int  # the cards that they saw him take
    shown_and_loose: int


class NextDraw(NamedTuple):
    """Means and chances over the next draw. An out is a card that lowers deadwood by melding."""

    gain: float
    best_gain: int
    depth_below_15: float
    chance_of_an_out: float
    chance_to_knock: float
    chance_to_knock_by_an_out: float
    chance_of_gin: float
    chance_of_gin_in_two: float


class LooseCards(NamedTuple):
    hopeless_cards: int  # those that no single draw could meld
    hopeless_points: int
    dangerous_points: float
    danger_of_highest: float
    prospects_of_highest: float


class Discard(NamedTuple):
    points: int
    completes_a_set: float
    completes_a_run: float
    ways_to_meld: int


class LayOffs(NamedTuple):
    """What they can be expected to hold that fits his melds."""

    cards: float
    points: float
    loose_points: float


class Features(NamedTuple):
    hand: Hand
    next_draw: NextDraw
    loose_cards: LooseCards
    discard: Discard
    lay_offs: LayOffs
    other_player: OtherPlayer
    stage: Stage


def features(position: Position, outlook: Outlook, discard: int) -> Features:
    """The position once `discard` is on the pile, whether it was in the hand or there already."""
    kept = position.hand & ~(1 << discard)
    deadwood, runs, sets, loose = meld(kept)
    hand = Hand(
        deadwood=deadwood,
        deadwood_of_best_nine=meld_and_discard(kept)[0],
        can_knock=deadwood <= position.terms.knock_limit,
        is_gin=deadwood == 0,
        cards_in_runs=runs.bit_count(),
        loose_cards=loose.bit_count(),
        shown=(kept & position.shown).bit_count(),
        shown_and_loose=(loose & position.shown).bit_count(),
    )
    return Features(
        hand,
        _next_draw(position, outlook.next_card, kept, hand),
        _loose_cards(position, outlook.held, loose),
        _discard(position, outlook.held, discard),
        _lay_offs(outlook.held, extending(runs, sets)),
        outlook.other_player,
        outlook.stage,
    )


def _next_draw(position: Position, next_card: list[float], kept: int, hand: Hand) -> NextDraw:
    now, limit, melding = hand.deadwood, position.terms.knock_limit, melding_with(kept)
    gain = depth = out = knock = knock_by_an_out = gin = gin_in_two = 0.0
    best_gain = 0
    for card in each(position.unseen):
        chance = next_card[card]
        after = min(now, hand.deadwood_of_best_nine + POINTS[card])
        if melding & 1 << card:
            melded, loose = meld_and_discard(kept | 1 << card)
            if melded < after:
                after = melded
                best_gain = max(best_gain, now - after)
                out += chance
                knock_by_an_out += chance * (after <= limit)
                if loose.bit_count() <= 4:  # two to meld and two to throw
                    gin_in_two += chance * _second_out_gins(position, next_card, kept | 1 << card)
        gain += chance * (now - after)
        if after < 15:
            depth += chance * (15 - after)
            knock += chance * (after <= limit)
            gin += chance * (after == 0)
    return NextDraw(gain, best_gain, depth, out, knock, knock_by_an_out, gin, gin_in_two)


def _second_out_gins(position: Position, next_card: list[float], eleven: int) -> float:
    """The chance of a twelfth card that melds and leaves no more loose than the two discards."""
    chance = 0.0
    for card in each(position.unseen & melding_with(eleven)):
        twelve = eleven | 1 << card
        if unmatched(twelve).bit_count() <= 2 and meld_and_discard(twelve)[1].bit_count() <= 2:
            chance += next_card[card]
    return chance


def _loose_cards(position: Position, held: list[float], loose: int) -> LooseCards:
    outs = position.unseen & melding_with(loose)
    hopeless_cards = hopeless_points = 0
    dangerous_points = 0.0
    highest = (0, 0.0, 0.0)  # of equals, the safest to throw and then the least promising
    for card in each(loose):
        points, risk, prospects = POINTS[card], danger(card, held), 0.0
        for out in each(outs & ~melding_with(loose ^ 1 << card)):
            prospects += 1 - held[out]
        if not prospects:
            hopeless_cards += 1
            hopeless_points += points
        dangerous_points += risk * points
        if (points, -risk, -prospects) > highest:
            highest = points, -risk, -prospects
    return LooseCards(hopeless_cards, hopeless_points, dangerous_points, -highest[1], -highest[2])


def _discard(position: Position, held: list[float], card: int) -> Discard:
    return Discard(
        points=POINTS[card],
        completes_a_set=completes_a_set(card, held),
        completes_a_run=completes_a_run(card, held),
        ways_to_meld=ways_to_meld(card, position.unseen | position.theirs.shown),
    )


def _lay_offs(held: list[float], extensions: int) -> LayOffs:
    cards = points = loose_points = 0.0
    for card in each(extensions):
        cards += held[card]
        points += held[card] * POINTS[card]
        loose_points += held[card] * POINTS[card] * (1 - danger(card, held))
    return LayOffs(cards, points, loose_points)
