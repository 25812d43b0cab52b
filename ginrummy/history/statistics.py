"""What the history says about one level, with or without assistance."""

from dataclasses import dataclass

from ginrummy.history.history import History
from ginrummy.history.past_games import Category, PastGame
from ginrummy.history.totals import Totals

TREND_GAMES = 5  # one game says too little about a player


@dataclass(frozen=True)
class Statistics:
    totals: Totals  # of every game ever finished
    games: tuple[PastGame, ...]  # those that still have their moves, the oldest first

    @classmethod
    def of(cls, history: History, category: Category) -> "Statistics":
        games = tuple(past for past in history.games if past.category == category)
        archived = [archive.totals.get(category, Totals()) for archive in history.archives]
        return cls(sum([*archived, *(past.totals for past in games)], Totals()), games)

    @property
    def graded(self) -> tuple[PastGame, ...]:
        return tuple(past for past in self.games if past.totals.grading.hands)

    @property
    def trend(self) -> tuple[float, ...]:
        """For each graded game, the points given up per hand in it and the few before it."""
        totals = [past.totals for past in self.graded]
        windows = (totals[max(end - TREND_GAMES, 0) : end] for end in range(1, len(totals) + 1))
        return tuple(sum(window, Totals()).grading.per_hand or 0 for window in windows)
