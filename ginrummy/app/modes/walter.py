"""A game against Walter."""

import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from ginrummy.app.modes.session import Session
from ginrummy.app.settings import Settings
from ginrummy.app.text.grammar import Voice
from ginrummy.engine.events import IllegalMove, Move
from ginrummy.engine.game import Game
from ginrummy.engine.round import Round
from ginrummy.engine.view import View
from ginrummy.records import json_guard
from ginrummy.records.json_guard import BadRecord, Json
from ginrummy.walter.levels import LEVELS

YOU, WALTER = 0, 1


@dataclass(kw_only=True)
class WalterSession(Session):
    level: str
    assisted: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    @staticmethod
    def new(settings: Settings) -> "WalterSession":
        return WalterSession(game=Game.new(settings.rules), level=settings.level)

    @property
    def slot(self) -> str:
        return "walter"

    @property
    def voice(self) -> Voice:
        return Voice(("You", "Walter"), YOU)

    @property
    def subtitle(self) -> str:
        return self.level.capitalize()

    def timer(self, settings: Settings) -> int:
        return settings.timer

    def restarted(self, settings: Settings) -> Session:
        return self.new(settings)

    @property
    def untouched(self) -> bool:
        """Whether the player has yet to make a move in this game."""
        return not any(event.seat == YOU for hand in self.game.rounds for event in hand.events)

    @property
    def bot_to_move(self) -> bool:
        return self.game.round.mover == WALTER and not self.game.round.is_over

    def bot_move(self) -> Move:
        return _reply(self.level, self.game.view(WALTER))

    @property
    def undo_objection(self) -> str | None:
        if self.game.round.is_over:
            return "The hands are shown, so it is too late to undo."
        return None if self._turn_starts() else "You haven’t made a move in this hand yet."

    def undo(self) -> None:
        """Go back to the start of the player's last turn."""
        if objection := self.undo_objection:
            raise IllegalMove(objection)
        hand = self.game.round
        earlier = Round.start(hand.deal, hand.rules, hand.moves[: self._turn_starts()[-1]])
        self.game = replace(self.game, rounds=(*self.game.rounds[:-1], earlier))
        self.assisted, self.turn_seconds = True, 0.0

    def _turn_starts(self) -> list[int]:
        events = enumerate(self.game.round.events)
        return [at for at, event in events if event.seat == YOU and not event.action.discards]

    def to_json(self) -> Json:
        return {**super().to_json(), "level": self.level, "assisted": self.assisted, "id": self.id}

    @staticmethod
    def shared_fields(data: Json) -> Json:
        level = json_guard.field(data, "level", str)
        if level not in LEVELS:
            raise BadRecord("It names a level that Walter doesn’t have.")
        return {
            **Session.shared_fields(data),
            "level": level,
            "assisted": json_guard.field(data, "assisted", bool),
            "id": json_guard.field(data, "id", str),
        }

    @classmethod
    def from_json(cls, data: Json) -> "WalterSession":
        return cls(**cls.shared_fields(data))


@lru_cache(maxsize=1)
def _reply(level: str, view: View) -> Move:
    """Seeded by his view alone, so that Undo can't fish for another reply."""
    return LEVELS[level].choose(view, Random(repr(view)))
