"""A fact checker for the coach: each sentence it can say, and a slow, plain test of its truth.

The checks use the whole round and none of the coach's code. A sentence with no check fails.
"""

import re
from itertools import combinations, pairwise

from ginrummy import Action, least_deadwood
from ginrummy.engine.cards import DECK, without
from ginrummy.engine.events import BIG_GIN, DRAW, PASS, TAKE, Move
from ginrummy.engine.melds import best_meldings, is_meld, is_run, is_set

NAMED = {card.name: card for card in DECK}
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
BLANKS = {"card": r"(\w+ of [cdhs]\w+)", "n": r"(\w+)"}


class Truth:
    def __init__(self, position, move):
        self.position, self.move = position, move
        self.view = position.view(position.mover)
        self.hand, self.pile = self.view.hand, position.pile
        self.card = move.card or next(reversed(self.pile), None)  # what "it" means
        self.theirs = position.hands[1 - position.mover]
        self.unseen = without((*position.stock, *self.theirs), *self.view.known)

    def their(self, *actions):
        """The top of the pile just before each such move of theirs, and just after."""
        steps = self.position.positions()
        return [
            (before.pile[-1:], after.pile[-1:])
            for before, after in pairwise(steps)
            if before.mover != self.view.seat and after.events[-1].action in actions
        ]

    def turns(self):
        return len(self.their(Action.THROW))

    def melds(self, card, among):
        near = [each for each in among if each != card and abs(each.rank - card.rank) <= 2]
        return any(is_meld((card, *pair)) for pair in combinations(near, 2))

    def after_drawing(self, card, hand=None):
        hand = hand or self.hand
        return min(least_deadwood((card, *kept)) for kept in combinations(hand, 9))

    def gins(self):
        kept = without(self.hand, self.card)
        return sum(self.after_drawing(card, kept) == 0 for card in self.unseen)

    def loose(self):
        """The loose cards of each best arrangement."""
        return [without(self.hand, *sum(melds, ())) for melds in best_meldings(self.hand)]

    def would_meld(self, count, card):
        """Whether so many unseen cards meld the card with a loose one that is kept."""
        kept = [without(loose, self.move.card) for loose in self.loose()]
        return any(
            count == sum(any(is_meld((card, u, each)) for each in loose) for u in self.unseen)
            for loose in (without(loose, card) for loose in kept)
        )

    def lands_in(self, kind, longer):
        return any(
            self.card in meld and kind(meld) and (len(meld) > 3) == longer
            for melds in best_meldings((*self.hand, self.card))
            for meld in melds
        )

    def can_knock(self, first=None):
        position = self.position.play(first) if first else self.position
        return any(m.action is Action.KNOCK for m in position.view(position.mover).legal_moves)

    def holds_taken(self, card):
        return card in self.theirs and any(card in top for top, _ in self.their(Action.TAKE))

    @property
    def left(self):
        return least_deadwood(without(self.hand, self.card))

    @property
    def saved(self):
        return least_deadwood(self.hand) - self.after_drawing(self.card)


def _throws(t, card):
    return t.move == Move(Action.THROW, card)


def _knocks(t, card):
    return t.move == Move(Action.KNOCK, card)


CLAIMS = {
    "Pass.": lambda t: t.move == PASS,
    "Draw from the stock.": lambda t: t.move == DRAW,
    "You both passed.": lambda t: t.position.moves == (PASS, PASS),
    "Take the {card}.": lambda t, card: t.move == TAKE and card == t.pile[-1],
    "It makes a set.": lambda t: t.lands_in(is_set, longer=False),
    "It makes a run.": lambda t: t.lands_in(is_run, longer=False),
    "It adds to a set.": lambda t: t.lands_in(is_set, longer=True),
    "It adds to a run.": lambda t: t.lands_in(is_run, longer=True),
    "Your deadwood can drop from {n} to {n}.": lambda t, a, b: (
        least_deadwood(t.hand) == a > b == t.after_drawing(t.card)
    ),
    "{n} unseen cards? would meld it.": lambda t, n: t.would_meld(n, t.card),
    "The {card} makes no meld with your cards.": lambda t, card: not t.melds(card, t.hand),
    "The {card} melds, but saves only {n} deadwood.": lambda t, card, n: (
        t.melds(card, t.hand) and t.saved == n
    ),
    "The {card} melds, but wouldn’t lower your deadwood.": lambda t, card: (
        t.melds(card, t.hand) and t.saved <= 0
    ),
    "Then knock.": lambda t: t.can_knock(TAKE),
    "Then go Gin!": lambda t: t.after_drawing(t.card) == 0,
    "Then declare Big Gin!": lambda t: t.position.play(TAKE).play(BIG_GIN).is_over,
    "You could then knock, but play on.": lambda t: t.can_knock(TAKE),
    "Taking the discard would let you knock, but wait.": lambda t: t.can_knock(TAKE),
    "You can knock after any draw, so see the card first.": lambda t: (
        t.can_knock(DRAW) and least_deadwood(t.hand) <= t.view.knock_limit
    ),
    "Throw the {card}.": lambda t, card: _throws(t, card) and not t.can_knock(),
    "You could knock, but play on: throw the {card}.": lambda t, card: (
        _throws(t, card) and t.can_knock()
    ),
    "Knock now, with the {card} face down.": _knocks,
    "Go Gin!": lambda t: t.left == 0,
    "Knock with the {card} face down.": _knocks,
    "Your other ten cards all meld.": lambda t: t.left == 0,
    "Declare Big Gin!": lambda t: t.move == BIG_GIN,
    "All eleven cards meld.": lambda t: least_deadwood(t.hand) == 0,
    "That leaves {n} deadwood.": lambda t, n: t.left == n,
    "The stock is down to {n} cards.": lambda t, n: len(t.position.stock) == n,
    "Walter hasn’t drawn a card yet.": lambda t: not t.their(Action.DRAW, Action.TAKE),
    "Walter has had only {n} turns?.": lambda t, n: t.turns() == n,
    "After {n} turns, Walter may undercut you.": lambda t, n: t.turns() == n and t.left > 0,
    "No draw from the stock would give you Gin.": lambda t: t.gins() == 0,
    "{n} unseen cards? would give you Gin.": lambda t, n: t.gins() == n,
    "Keep the {card}: Walter took the {card}.": lambda t, kept, taken: (
        kept in without(t.hand, t.card) and t.holds_taken(taken)
    ),
    "Keep the {card}: {n} unseen cards? would meld it.": lambda t, kept, n: t.would_meld(n, kept),
    "The cards it needs for a meld are gone.": lambda t: (
        not t.melds(t.card, (*t.hand, *t.theirs, *t.position.stock))
    ),
    "It goes with none of your loose cards.": lambda t: any(
        not any(t.melds(t.card, (mine, third)) for mine in loose for third in without(DECK, mine))
        for loose in t.loose()
    ),
    "None of your loose cards counts more.": lambda t: any(
        t.card in loose and max(card.points for card in loose) == t.card.points
        for loose in t.loose()
    ),
    "Nothing Walter could hold melds with it.": lambda t: (
        not t.melds(t.card, (*t.theirs, *t.position.stock))
    ),
    r"{n} other (\w+)s are gone.": lambda t, n, rank: (
        str(rank) == t.card.rank_name and sum(card.rank == t.card.rank for card in t.pile) == n
    ),
    "Walter threw the {card}.": lambda t, card: any(
        card in top for _, top in t.their(Action.THROW)
    ),
    "Walter passed on the {card}.": lambda t, card: any(
        card in top for top, _ in t.their(Action.PASS, Action.DRAW)
    ),
    "The {card} was part of a meld.": lambda t, card: all(card not in each for each in t.loose()),
    "The {card} was risky: Walter had taken the {card}.": lambda t, card, taken: (
        t.holds_taken(taken) and any(t.melds(card, (taken, u)) for u in without(DECK, taken))
    ),
    "{n} unseen cards? would have melded the {card}.": lambda t, n, card: t.would_meld(n, card),
    "Discarding the {card} left {n} more deadwood.": lambda t, card, n: (
        least_deadwood(without(t.hand, card)) - t.left == n
    ),
}
PATTERNS = {claim: re.compile(claim.format(**BLANKS)) for claim in CLAIMS}


def check(text, position, move):
    """Assert that each sentence of the advice for a move is true. Returns the claims it made."""
    made = set()
    for sentence in re.findall(r"\w[^.!]*[.!]", text):
        claim = next(claim for claim in CLAIMS if PATTERNS[claim].fullmatch(sentence))
        values = map(_value, PATTERNS[claim].fullmatch(sentence).groups())
        assert CLAIMS[claim](Truth(position, move), *values), f"{sentence} {position}"
        made.add(claim)
    return made


def _value(word):
    if word.lower() in WORDS:
        return WORDS.index(word.lower())
    return int(word) if word.isdigit() else NAMED.get(word, word)
