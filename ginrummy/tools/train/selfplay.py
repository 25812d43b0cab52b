"""The pupil against himself, on masks, for numba to compile. Each hand leaves lessons behind."""

from math import log
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ginrummy.engine.cards import HAND_SIZE
from ginrummy.engine.rules import STANDARD
from ginrummy.tools.train.lessons import Lessons, Notebook, note
from ginrummy.tools.train.pupil import Choice, Pupil, Turn, look_around, value, weigh
from ginrummy.tools.train.showdown import points_of_knock
from ginrummy.walter.features import features
from ginrummy.walter.habits import tempts, worth_a_thought
from ginrummy.walter.masks import EVERY_CARD, deadwood_of, each
from ginrummy.walter.position import (
    NO_RECORD,
    Position,
    Record,
    Terms,
    after_taking,
    with_pass,
    with_take,
    with_throw,
)
from ginrummy.walter.reading import clues, even_odds

Integers = NDArray[np.int64]

UPCARD = 2 * HAND_SIZE  # its place in a deck
DEALER = 1
STOCK_FLOOR = STANDARD.stock_floor

RANDOM_DISCARDS = 0.03  # the share of turns that try any discard worth a thought
WILD_DISCARDS = 0.005  # and any discard at all, so that he can grade a person's odd ones
SKIPPED_KNOCKS = 0.1
PLAIN_DRAWS_STUDIED = 0.3  # when the upcard is no temptation, a draw teaches him less
TRUST = 0.5  # how far a throw is judged by his values next turn, rather than by what came after


class Step(NamedTuple):
    seat: int
    lesson: int  # its row among the lessons on play, or -1 if it ended the hand
    best_value: float
    explored: bool


def play_hands(
    pupil: Pupil, decks: Integers, terms: Integers, notebook: Notebook, rng: Generator
) -> None:
    """Play each deck, in the order of a `Deal`, under its row of `Terms`."""
    for index in range(len(decks)):
        limit, gin_bonus, undercut_bonus = terms[index]
        hand_terms = Terms(limit, gin_bonus, undercut_bonus)
        steps, points = _play_hand(pupil, decks[index], hand_terms, notebook, rng)
        _look_back(steps, points, notebook.play)


def _play_hand(
    pupil: Pupil, deck: Integers, terms: Terms, notebook: Notebook, rng: Generator
) -> tuple[list[Step], int]:
    """The steps of a hand, and the points won by whoever made the last."""
    hands = [_mask(deck[:HAND_SIZE]), _mask(deck[HAND_SIZE:UPCARD])]
    records = [NO_RECORD, NO_RECORD]
    upcard, stock = deck[UPCARD], deck[UPCARD + 1 :]
    face_up, seat, steps = 1 << upcard, 0, []
    while True:
        mine, theirs = records[seat], records[1 - seat]
        facing = _position(hands[seat], face_up, len(stock), mine, theirs, terms)
        drawn = _position(hands[seat] | 1 << stock[0], face_up, len(stock) - 1, mine, theirs, terms)
        _study_the_other_hand(notebook.reading, facing, hands[1 - seat], rng)

        turn = weigh(pupil, drawn, look_around(pupil, drawn), 0)
        is_first = mine.turns + theirs.turns == 0
        is_offer = is_first and not mine.passed
        may_take = is_offer or not (is_first or mine.thrown & 1 << upcard)
        tempted = may_take and tempts(facing.hand, upcard, is_offer)
        if tempted or is_offer or rng.random() < PLAIN_DRAWS_STUDIED:
            outlook = look_around(pupil, facing)
            seen = features(facing, outlook, upcard)
            hands_over = is_offer and seat == DEALER
            declining = value(pupil.play if hands_over else pupil.draw, seen)
            if not hands_over:
                note(notebook.draw, seen, turn.best.value, 0.0)
            if tempted:
                taking = weigh(pupil, after_taking(facing, upcard), outlook, 1 << upcard)
                turn = taking if taking.best.value >= declining else turn
            if hands_over and not turn.just_taken:
                steps.append(Step(seat, note(notebook.play, seen, 0.0, 0.0), declining, False))

        records[seat] = with_take(mine, upcard) if turn.just_taken else with_pass(mine, upcard)
        if turn.just_taken or not is_offer:
            stock = stock if turn.just_taken else stock[1:]
            _study_a_knock(notebook.knock, turn, hands[1 - seat], rng)
            choice = _explore(turn, rng)
            steps.append(_step(seat, turn, choice, notebook.play))
            hands[seat] = turn.position.hand ^ 1 << choice.card
            if choice.knocks:
                return steps, points_of_knock(hands[seat], hands[1 - seat], terms)
            if len(stock) == STOCK_FLOOR:
                return steps, 0
            upcard, face_up = choice.card, face_up | 1 << choice.card
            records[seat] = with_throw(records[seat], upcard)
        seat = 1 - seat


def _position(
    hand: int, face_up: int, stock: int, mine: Record, theirs: Record, terms: Terms
) -> Position:
    unseen = EVERY_CARD & ~(hand | face_up)
    return Position(hand, mine.shown, unseen, stock, stock - STOCK_FLOOR, theirs, terms)


def _explore(turn: Turn, rng: Generator) -> Choice:
    luck, hand = rng.random(), turn.position.hand
    if turn.best.knocks:
        return turn.best_throw if luck < SKIPPED_KNOCKS else turn.best
    if luck < WILD_DISCARDS:
        return Choice(_any_of(hand ^ turn.just_taken, rng), False, 0.0)
    if luck < WILD_DISCARDS + RANDOM_DISCARDS:
        return Choice(_any_of(worth_a_thought(hand, turn.just_taken), rng), False, 0.0)
    return turn.best


def _step(seat: int, turn: Turn, choice: Choice, play: Lessons) -> Step:
    lesson = -1
    if turn.position.spare_stock and not choice.knocks:
        lesson = note(play, features(turn.position, turn.outlook, choice.card), 0.0, 0.0)
    explored = choice.card != turn.best.card or choice.knocks != turn.best.knocks
    return Step(seat, lesson, turn.best.value, explored)


def _look_back(steps: list[Step], points: int, play: Lessons) -> None:
    """Give each throw its λ-return, which stops short of any later exploring move."""
    returns = [-float(points), -float(points)]
    returns[steps[-1].seat] = points
    for seat, lesson, best_value, explored in steps[::-1]:
        if lesson >= 0:
            play.targets[lesson] = returns[seat]
        returns[seat] += (1.0 if explored else TRUST) * (best_value - returns[seat])


def _study_the_other_hand(
    reading: Lessons, position: Position, theirs: int, rng: Generator
) -> None:
    if even_odds(position):
        card = _any_of(position.unseen, rng)
        note(reading, clues(position, card), theirs >> card & 1, log(even_odds(position)))


def _study_a_knock(knock: Lessons, turn: Turn, theirs: int, rng: Generator) -> None:
    """Note the true result of his best knock, or else of any that is legal."""
    hand, terms, legal = turn.position.hand, turn.position.terms, 0
    for card in each(hand ^ turn.just_taken):
        if deadwood_of(hand ^ 1 << card) <= terms.knock_limit:
            legal |= 1 << card
    if legal:
        card = turn.best.card if turn.best.knocks else _any_of(legal, rng)
        seen = features(turn.position, turn.outlook, card)
        points = points_of_knock(hand ^ 1 << card, theirs, terms)
        note(knock, seen, points - terms.gin_bonus * seen.hand.is_gin, 0.0)


def _mask(cards: Integers) -> int:
    return sum([1 << card for card in cards])


def _any_of(cards: int, rng: Generator) -> int:
    for _ in range(int(rng.random() * cards.bit_count())):
        cards &= cards - 1  # drops the lowest
    return (cards & -cards).bit_length() - 1
