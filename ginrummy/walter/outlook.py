"""The part of Master's features that is the same whichever card he throws."""

from typing import NamedTuple

from ginrummy.walter.masks import NEAR, POINTS, each, highest_points, lowest_points
from ginrummy.walter.position import Position


class OtherPlayer(NamedTuple):
    turns: int
    turns_since_a_take: int
    cards_shown: int
    shown_near_each_other: int
    lowest_shown: int
    lowest_thrown: int
    last_thrown: int
    second_last_thrown: int
    third_last_thrown: int
    expected_points: float
    expected_low_cards: float
    expected_loose_cards: float
    expected_loose_points: float


class Stage(NamedTuple):
    stock: int
    urgency: float
    knock_limit: int
    undercut_bonus: int


class Outlook(NamedTuple):
    held: list[float]  # by card, the chance that they hold it
    next_card: list[float]  # and that it is on top of the stock
    other_player: OtherPlayer
    stage: Stage


def survey(position: Position, held: list[float]) -> Outlook:
    in_stock = 0.0
    for card in each(position.unseen):
        in_stock += 1 - held[card]
    stage = Stage(
        stock=position.stock,
        urgency=1 / (position.spare_stock + 1),
        # House rules beyond the presets count as the nearest that he has trained under.
        knock_limit=min(position.terms.knock_limit, 10),
        undercut_bonus=min(max(position.terms.undercut_bonus, 10), 25),
    )
    next_card = [0.0] * len(held)
    for card in each(position.unseen):
        next_card[card] = (1 - held[card]) / in_stock
    return Outlook(held, next_card, _other_player(position, held), stage)


def _other_player(position: Position, held: list[float]) -> OtherPlayer:
    shown, thrown, _, turns, turns_since_a_take, last_thrown = position.theirs
    points = low_cards = loose_cards = loose_points = 0.0
    for card in each(position.unseen | shown):
        loose = held[card] * (1 - danger(card, held))
        points += held[card] * POINTS[card]
        low_cards += held[card] * (POINTS[card] <= 3)
        loose_cards += loose
        loose_points += loose * POINTS[card]
    near_each_other = 0
    for card in each(shown):
        near_each_other += shown & NEAR[card] != 0
    return OtherPlayer(
        turns=min(turns, 15),
        turns_since_a_take=turns_since_a_take,
        cards_shown=shown.bit_count(),
        shown_near_each_other=near_each_other,
        lowest_shown=lowest_points(shown),
        lowest_thrown=lowest_points(thrown),
        last_thrown=highest_points(last_thrown[0]),
        second_last_thrown=highest_points(last_thrown[1]),
        third_last_thrown=highest_points(last_thrown[2]),
        expected_points=points,
        expected_low_cards=low_cards,
        expected_loose_cards=loose_cards,
        expected_loose_points=loose_points,
    )


def danger(card: int, held: list[float]) -> float:
    """The chance that the card melds with two of theirs."""
    return 1 - (1 - completes_a_set(card, held)) * (1 - completes_a_run(card, held))


def completes_a_set(card: int, held: list[float]) -> float:
    a, b, c = held[(card + 13) % 52], held[(card + 26) % 52], held[(card + 39) % 52]
    return a * b + a * c + b * c - 2 * a * b * c


def completes_a_run(card: int, held: list[float]) -> float:
    rank = card % 13
    two_below = held[card - 2] if rank >= 2 else 0.0
    below = held[card - 1] if rank >= 1 else 0.0
    above = held[card + 1] if rank <= 11 else 0.0
    two_above = held[card + 2] if rank <= 10 else 0.0
    return below * above + two_below * below * (1 - above) + above * two_above * (1 - below)
