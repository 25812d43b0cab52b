"""The statistics in words and figures, and the grading of past games that fills them in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ginrummy.app.saving.store import Saves
from ginrummy.app.screens.chart import Chart, Dot
from ginrummy.app.text.grammar import counted
from ginrummy.coach.review import decisions
from ginrummy.history.history import History
from ginrummy.history.past_games import Category, PastGame
from ginrummy.history.statistics import Statistics
from ginrummy.history.totals import PLAYER, Grading, PlayerTotals, Totals
from ginrummy.records.json_guard import BadRecord


@dataclass(frozen=True)
class Summary:
    headline: str
    streaks: str
    table: dict[str, tuple[str, str]]  # the player's figure and Walter's, by the row's label
    given_up: str
    chart: Chart | None
    games: tuple[PastGame, ...]  # the latest first


class Career:
    """The saved history. Read it anew each time that the statistics open."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.history: History = saves.read("history") or History()

    def latest_category(self, level: str) -> Category:
        games = self.history.games
        return games[-1].category if games else Category(level, assisted=False)

    def summary(self, category: Category) -> Summary:
        statistics = Statistics.of(self.history, category)
        totals, streaks = statistics.totals, statistics.totals.streaks
        return Summary(
            headline=_headline(totals, category),
            streaks=f"Wins in a row: {streaks.current} now, {streaks.longest} at best.",
            table=_table(totals) if totals.games else {},
            given_up=_given_up(totals.grading),
            chart=_chart(statistics.trend) if len(statistics.trend) > 1 else None,
            games=statistics.games[::-1],
        )

    def ungraded(self, category: Category) -> list[PastGame]:
        games = Statistics.of(self.history, category).games
        return [past for past in reversed(games) if not past.totals.grading.hands]

    def grading(self, past: PastGame) -> Iterator[None]:
        """Grade a game, pausing after each move, and save the sum. A damaged one is left out."""
        try:
            game = past.open()
        except BadRecord:
            return
        given_up = 0.0
        for hand in game.rounds:
            for decision in decisions(hand, PLAYER):
                given_up += decision.given_up
                yield
        grading = Grading(len(game.rounds), round(10 * given_up))
        self.history = self.history.with_grading(past.id, grading)
        self._saves.write("history", self.history.to_json())


def outcome(past: PastGame) -> str:
    player, walter = past.totals.player, past.totals.walter
    return f"{'Won' if player.games else 'Lost'} {player.points} to {walter.points}"


def _headline(totals: Totals, category: Category) -> str:
    kind = "assisted game" if category.assisted else "game"
    level = category.level.capitalize()
    if not totals.games:
        return f"You haven’t finished any {kind}s at the {level} level yet."
    won = f"{totals.player.games} of {counted(totals.games, kind)}"
    return f"You have won {won}, in {_time_played(totals.seconds)} of play."


def _time_played(seconds: int) -> str:
    minutes = max(round(seconds / 60), 1)
    return counted(minutes, "minute") if minutes < 120 else counted(round(minutes / 60), "hour")


def _table(totals: Totals) -> dict[str, tuple[str, str]]:
    rows: dict[str, Callable[[PlayerTotals], object]] = {
        "Games won": lambda side: side.games,
        "Hands won": lambda side: side.hands,
        "Points from hands": lambda side: side.points,
        "Gins": lambda side: side.gins,
        "Undercuts": lambda side: side.undercuts,
        "Deadwood dealt": lambda side: f"{side.deadwood_dealt / max(totals.hands, 1):.1f}",
    }
    return {label: (str(of(totals.player)), str(of(totals.walter))) for label, of in rows.items()}


def _given_up(grading: Grading) -> str:
    if grading.per_hand is None:
        return ""
    return f"{grading.per_hand:.1f} points a hand, over {counted(grading.hands, 'hand')}."


def _chart(trend: tuple[float, ...]) -> Chart:
    dots = [Dot(number / (len(trend) - 1), points) for number, points in enumerate(trend)]
    description = (
        f"Points given up per hand over {len(trend)} games: {trend[0]:.1f} at first and"
        f" {trend[-1]:.1f} now, never below {min(trend):.1f} or above {max(trend):.1f}."
    )
    return Chart.of(dots, description)
