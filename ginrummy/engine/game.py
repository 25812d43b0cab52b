"""A game: hands until someone reaches the target, then the bonuses."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from ginrummy.engine.deal import SEATS, SECURE, Deal, other
from ginrummy.engine.events import IllegalMove, Move
from ginrummy.engine.round import Round
from ginrummy.engine.rules import STANDARD, Rules
from ginrummy.engine.scoring import Result
from ginrummy.engine.view import View

Bot = Callable[[View, Random], Move]


@dataclass(frozen=True)
class Tally:
    """One player's column at the foot of the score sheet."""

    points: int
    hand_bonus: int
    game_bonus: int
    shutout_bonus: int

    @property
    def total(self) -> int:
        return self.points + self.hand_bonus + self.game_bonus + self.shutout_bonus


@dataclass(frozen=True)
class Game:
    rounds: tuple[Round, ...]
    results: tuple[Result, ...] = ()  # one for each finished round, as awarded at the time

    @classmethod
    def start(cls, deal: Deal, rules: Rules = STANDARD) -> "Game":
        return cls((Round.start(deal, rules),))

    @classmethod
    def new(cls, rules: Rules = STANDARD, rng: Random = SECURE) -> "Game":
        """A game with a random first dealer and a shuffled deck."""
        return cls.start(Deal.shuffled(rng.choice(SEATS), rng), rules)

    @property
    def round(self) -> Round:
        """The hand in play, or the one just finished."""
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self._wins(0)), sum(self._wins(1))

    @property
    def winner(self) -> int | None:
        return next((seat for seat in SEATS if self.scores[seat] >= self.rules.target), None)

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def next_dealer(self) -> int:
        dealer = self.round.deal.dealer
        return other(dealer) if self.round.showdown else dealer

    def view(self, seat: int) -> View:
        return self._views[seat]

    @cached_property
    def _views(self) -> tuple[View, ...]:
        return tuple(self.round.view(seat, self.scores) for seat in SEATS)

    def play(self, move: Move) -> "Game":
        played = self.round.play(move)
        result = played.result
        return Game(
            (*self.rounds[:-1], played), (*self.results, result) if result else self.results
        )

    def deal(self, deal: Deal) -> "Game":
        """Start the next hand from a given deck."""
        if not self.round.is_over:
            raise IllegalMove("This hand isn’t over yet.")
        if self.is_over:
            raise IllegalMove("The game is over.")
        if deal.dealer != self.next_dealer:
            raise IllegalMove("It is the other player’s deal.")
        return replace(self, rounds=(*self.rounds, Round.start(deal, self.rules)))

    def next_hand(self, rng: Random = SECURE) -> "Game":
        return self.deal(Deal.shuffled(self.next_dealer, rng))

    def tally(self, seat: int) -> Tally:
        """A player's points, with the bonuses once the game is over."""
        wins = self._wins(seat)
        won = seat == self.winner
        hand_bonus = len(wins) * self.rules.hand_bonus if self.is_over else 0
        tally = Tally(sum(wins), hand_bonus, self.rules.game_bonus if won else 0, 0)
        if won and not self._wins(other(seat)):
            return replace(tally, shutout_bonus=tally.total * (self.rules.shutout_factor - 1))
        return tally

    def _wins(self, seat: int) -> list[int]:
        return [result.points for result in self.results if result.winner == seat]
