"""The score sheet: each hand and, once the game is over, each bonus."""

from collections.abc import Iterable
from typing import NamedTuple

from ginrummy.app.modes.practice import PracticeSession
from ginrummy.app.modes.session import Session
from ginrummy.app.text import showdown as verdict
from ginrummy.app.text.grammar import counted
from ginrummy.engine.deal import SEATS


class Line(NamedTuple):
    label: str
    figures: tuple[str, ...]  # by seat
    is_sum: bool = False


def standing(session: Session) -> str:
    if isinstance(session, PracticeSession):
        return "This is a practice hand, so its points don’t count."
    return verdict.standing(session.game, session.voice, session.resigned)


def score_sheet(session: Session) -> list[Line]:
    game = session.game
    lines = [
        _line(f"Hand {number}: {result.outcome.title()}", map(result.points_for, SEATS))
        for number, result in enumerate(game.results, start=1)
    ]
    lines.append(_sum(f"Points from {counted(len(lines), 'hand')}", game.scores))
    if not session.is_played_out:
        return lines
    tallies = [game.tally(seat) for seat in SEATS]
    bonuses = {
        f"{game.rules.hand_bonus} for each hand won": [tally.hand_bonus for tally in tallies],
        "Game bonus": [tally.game_bonus for tally in tallies],
        "Shutout: the total doubles": [tally.shutout_bonus for tally in tallies],
    }
    lines += [_line(label, points) for label, points in bonuses.items() if any(points)]
    return [*lines, _sum("Total", (tally.total for tally in tallies))]


def _line(label: str, points: Iterable[int]) -> Line:
    return Line(label, tuple(str(figure) if figure > 0 else "" for figure in points))


def _sum(label: str, points: Iterable[int]) -> Line:
    return Line(label, tuple(map(str, points)), is_sum=True)
