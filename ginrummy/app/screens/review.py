"""A finished hand as steps to go through, and what the review shows at each."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ginrummy.app.room import Room
from ginrummy.app.scene import Hand, Marks
from ginrummy.app.screens.chart import Chart, Dot
from ginrummy.app.table.grouping import sorted_groups
from ginrummy.app.text import review as comments
from ginrummy.app.text import showdown, status
from ginrummy.app.text.grammar import Voice, signed
from ginrummy.coach.grades import Decision, Grade
from ginrummy.coach.review import Review
from ginrummy.engine.cards import Card
from ginrummy.engine.deal import other
from ginrummy.engine.events import Event
from ginrummy.engine.game import Game
from ginrummy.engine.round import Round
from ginrummy.engine.scoring import Result


class Reviewed(NamedTuple):
    """A game whose finished hands can be reviewed, and the one to begin with."""

    game: Game
    voice: Voice
    level: str
    hand: int


def last_hand(room: Room) -> Reviewed:
    game = room.session.game
    return Reviewed(game, room.session.voice, room.level, len(game.results) - 1)


class Step(NamedTuple):
    """The deal, the result, one of the viewer's moves, or a whole turn of the opponent's.

    The viewer's move is shown before it is made, as they saw it. The opponent's is shown after.
    """

    position: Round
    events: tuple[Event, ...] = ()
    decision: Decision | None = None


@dataclass(frozen=True)
class Frame:
    mine: Hand
    theirs: Hand
    marks: Marks
    top_discard: Card | None
    stock: int
    comment: tuple[str, ...]  # a headline, then paragraphs
    grade: Grade | None


@dataclass(frozen=True)
class Replay:
    hand: Round
    result: Result  # as awarded at the time
    names: tuple[str, str]
    seat: int
    review: Review | None = None  # until the moves have been graded

    @property
    def voice(self) -> Voice:
        return Voice(self.names, self.seat)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        positions = self.hand.positions()
        graded = {each.moves_before: each for each in self.review.decisions} if self.review else {}
        steps = [Step(positions[0])]
        for seat, numbered in groupby(enumerate(self.hand.events), lambda move: move[1].seat):
            turn = dict(numbered)
            if seat == self.seat:
                steps += [Step(positions[at], (turn[at],), graded.get(at)) for at in turn]
            else:
                steps.append(Step(positions[max(turn) + 1], tuple(turn.values())))
        return (*steps, Step(self.hand))

    def frame(self, at: int, *, face_up: bool, sort: str) -> Frame:
        """What to show at a step. The opponent's cards are always shown at the result."""
        position, _, decision = self.steps[at]
        theirs = position.hands[other(self.seat)]
        shown = face_up or at == len(self.steps) - 1
        return Frame(
            mine=Hand(sorted_groups(position.hands[self.seat], sort), gapless=True),
            theirs=(
                Hand(sorted_groups(theirs, sort), gapless=True)
                if shown
                else Hand(face_down=len(theirs))
            ),
            marks=_marks(decision) if decision else Marks(),
            top_discard=position.pile[-1] if position.pile else None,
            stock=len(position.stock),
            comment=self._comment(at, face_up),
            grade=decision.grade if decision else None,
        )

    def next_mistake(self, at: int) -> int | None:
        """The step of the next slip or blunder, going round to the first after the last."""
        mistakes = [self._step_of(each) for each in self.review.mistakes] if self.review else []
        return min((step for step in mistakes if step != at), key=lambda s: s < at, default=None)

    @property
    def turning_points(self) -> dict[int, str]:
        """A line on each, by its step."""
        swings = self.review.turning_points if self.review else ()
        return {
            self._step_of(swing.decision): comments.on_swing(swing, self.voice) for swing in swings
        }

    @property
    def chart(self) -> Chart:
        numbers = {at: str(number) for number, at in enumerate(self.turning_points, start=1)}
        graded = {at: step.decision for at, step in enumerate(self.steps) if step.decision}
        dots = [
            dot
            for at, decision in graded.items()
            for dot in _dots(decision, self.across(at), numbers.get(at, ""))
        ]
        points = self.result.points_for(self.seat)
        figures = ", ".join(signed(decision.expected) for decision in graded.values()) or "none"
        description = f"Expected points after your moves: {figures}. The result: {signed(points)}."
        return Chart.of([*dots, Dot(1, points, "result")], description)

    def across(self, at: int) -> float:
        return at / (len(self.steps) - 1)

    def _step_of(self, decision: Decision) -> int:
        return next(at for at, step in enumerate(self.steps) if step.decision is decision)

    def _comment(self, at: int, face_up: bool) -> tuple[str, ...]:
        voice, (_, events, decision) = self.voice, self.steps[at]
        if at == 0:
            return comments.on_hand(self.review)
        if not events:
            return showdown.headline(self.result, voice), showdown.explanation(self.hand, voice)
        mover = events[0].seat
        seen = events if face_up or mover == self.seat else status.in_public(events)
        more = comments.on_decision(decision, self.names[other(self.seat)]) if decision else ()
        return f"{voice.who(mover)} {status.deeds(seen)}.", *more


def _dots(decision: Decision, across: float, label: str) -> list[Dot]:
    """A mistake shows as a sheer drop from what was on offer."""
    if not decision.grade.is_mistake:
        return [Dot(across, decision.expected, label=label)]
    return [
        Dot(across, decision.on_offer, label=label),
        Dot(across, decision.expected, decision.grade),
    ]


def _marks(decision: Decision) -> Marks:
    better = decision.best.card if decision.given_up else None
    return Marks(selected=decision.played.card, drawn=decision.view.just_drawn, hinted=better)
