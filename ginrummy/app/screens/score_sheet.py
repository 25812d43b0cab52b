"""The score sheet: each hand and, once the game is over, each bonus."""

from collections.abc import Iterable
from typing import NamedTuple

from ginrummy.app.room import Room
from ginrummy.app.session import Session
from ginrummy.app.text.grammar import counted
from ginrummy.engine.deal import SEATS, other


class Row(NamedTuple):
    label: str
    figures: tuple[str, ...]
    is_sum: bool = False


class ScoreSheet(NamedTuple):
    names: tuple[str, ...]  # the viewer's first
    rows: list[Row]
    standing: str
    is_over: bool


def score_sheet(room: Room) -> ScoreSheet:
    session = room.session
    seats = (session.seat, other(session.seat))
    rows = [
        row._replace(figures=tuple(row.figures[seat] for seat in seats)) for row in _rows(session)
    ]
    names = tuple(session.voice.names[seat] for seat in seats)
    return ScoreSheet(names, rows, session.standing, session.is_over)


def _rows(session: Session) -> list[Row]:
    game = session.game
    rows = [
        _row(f"Hand {number}: {result.outcome.title()}", map(result.points_for, SEATS))
        for number, result in enumerate(game.results, start=1)
    ]
    rows.append(_sum(f"Points from {counted(len(rows), 'hand')}", game.scores))
    if not session.is_played_out:
        return rows
    tallies = [game.tally(seat) for seat in SEATS]
    bonuses = {
        f"{game.rules.hand_bonus} for each hand won": [tally.hand_bonus for tally in tallies],
        "Game bonus": [tally.game_bonus for tally in tallies],
        "Shutout: the total doubles": [tally.shutout_bonus for tally in tallies],
    }
    rows += [_row(label, points) for label, points in bonuses.items() if any(points)]
    return [*rows, _sum("Total", (tally.total for tally in tallies))]


def _row(label: str, points: Iterable[int]) -> Row:
    return Row(label, tuple(str(figure) if figure > 0 else "" for figure in points))


def _sum(label: str, points: Iterable[int]) -> Row:
    return Row(label, tuple(map(str, points)), is_sum=True)
