"""One hand against Walter that counts for nothing: a shared deal, a second try or the guide."""

from dataclasses import dataclass

from ginrummy.app.modes import guide
from ginrummy.app.modes.session import Session
from ginrummy.app.modes.walter import YOU, WalterSession
from ginrummy.app.settings import Settings
from ginrummy.engine.events import IllegalMove, Move
from ginrummy.engine.game import Game
from ginrummy.engine.round import Round
from ginrummy.records.json_guard import BadRecord, Json, field, number


@dataclass(kw_only=True)
class PracticeSession(WalterSession):
    link: str = ""  # the deal link that opened it
    guided: bool = False
    start: int = 0  # how many moves were already made when it opened

    @classmethod
    def at(cls, position: Round, level: str, seat: int = YOU, link: str = "") -> "PracticeSession":
        if seat != YOU:
            position = Round.start(position.deal.swapped(), position.rules, position.moves)
        return cls(game=Game((position,)), level=level, link=link, start=len(position.events))

    @classmethod
    def with_guide(cls) -> "PracticeSession":
        return cls(game=Game.start(guide.DEAL), level="gentle", guided=True)

    @property
    def slot(self) -> str:
        return "practice"

    @property
    def subtitle(self) -> str:
        return "Guided hand" if self.guided else super().subtitle

    @property
    def is_over(self) -> bool:
        return self.game.round.is_over

    @property
    def is_played_out(self) -> bool:
        return False

    @property
    def lesson(self) -> guide.Step | None:
        steps = guide.STEPS[len(self.game.round.events) :]
        return steps[0] if self.guided and steps else None

    def timer(self, settings: Settings) -> int:
        return 0 if self.guided else settings.timer

    def restarted(self, settings: Settings) -> Session:
        if self.guided:
            return self.with_guide()
        return self.at(self.game.round.positions()[self.start], self.level, link=self.link)

    def play(self, move: Move) -> None:
        if self.lesson and move != self.lesson.move:
            raise IllegalMove(f"Let’s keep to the lesson. {self.lesson.task}")
        super().play(move)

    def next_hand(self) -> None:
        raise IllegalMove("This is a single practice hand.")

    def bot_move(self) -> Move:
        return self.lesson.move if self.lesson else super().bot_move()

    def _turn_starts(self) -> list[int]:
        """Undo goes no further back than where the practice began."""
        has_moved = any(event.seat == YOU for event in self.game.round.events[self.start :])
        return [max(at, self.start) for at in super()._turn_starts()] if has_moved else []

    def to_json(self) -> Json:
        return {**super().to_json(), "link": self.link, "guided": self.guided, "start": self.start}

    @classmethod
    def from_json(cls, data: Json) -> "PracticeSession":
        shared = cls.shared_fields(data)
        hand = shared["game"].round
        guided = field(data, "guided", bool)
        if guided and not guide.follows(hand):
            guided = False  # a guide from another version goes on as plain practice
        start = number(data, "start", len(hand.events))
        if hand.is_over and start == len(hand.events):
            raise BadRecord("Its practice hand starts after the end.")
        return cls(**shared, link=field(data, "link", str), guided=guided, start=start)
