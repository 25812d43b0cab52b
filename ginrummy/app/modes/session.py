"""A game in progress with all that resuming it needs, and who sits in each seat."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from ginrummy.app.settings import Settings
from ginrummy.app.text.grammar import Voice
from ginrummy.engine.cards import Cards
from ginrummy.engine.deal import SEATS
from ginrummy.engine.events import Move
from ginrummy.engine.game import Game
from ginrummy.engine.notation import parse_cards, write
from ginrummy.engine.view import View
from ginrummy.records import json_guard
from ginrummy.records.games import game_from_json, game_to_json
from ginrummy.records.json_guard import BadRecord, Json, items, number

_LONGEST_CLOCK = 10**12  # milliseconds


@dataclass(kw_only=True)
class Session(ABC):
    game: Game
    seconds: float = 0.0  # played in this game
    turn_seconds: float = 0.0  # gone from the turn timer
    orders: list[Cards] = field(default_factory=lambda: [(), ()])  # each seat's own arranging
    sealed: tuple[str, str] = ("", "")  # this hand's salt, and its fingerprint when dealt

    @property
    @abstractmethod
    def slot(self) -> str:
        """Where it is saved: a kind from `slots.READERS`, then perhaps a colon and an id."""

    @property
    @abstractmethod
    def voice(self) -> Voice:
        """The names by seat, and which seat is "you"."""

    @property
    @abstractmethod
    def subtitle(self) -> str:
        """The line under the opponent's name."""

    @abstractmethod
    def timer(self, settings: Settings) -> int:
        """Seconds for a turn, or 0 for no timer."""

    @abstractmethod
    def restarted(self, settings: Settings) -> "Session":
        """A new game between the same players."""

    @property
    def seat(self) -> int:
        """The seat whose cards are on the screen."""
        return 0

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @property
    def covered(self) -> bool:
        """Whether the hand is hidden until its player is ready."""
        return False

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have given the game up."""
        return ()

    @property
    def is_over(self) -> bool:
        return self.game.is_over or bool(self.resigned)

    @property
    def is_played_out(self) -> bool:
        """Whether a player has won the game on points."""
        return self.game.is_over

    @property
    def bot_to_move(self) -> bool:
        return False

    def seal(self) -> str:
        """Note a new deck's fingerprint, and give the one noted, to check the deck against."""
        deal = self.game.round.deal
        if self.sealed[0] != deal.salt:
            self.sealed = deal.salt, deal.fingerprint
        return self.sealed[1]

    def play(self, move: Move) -> None:
        """Make the mover's move. Raises IllegalMove."""
        mover = self.game.round.mover
        self.game = self.game.play(move)
        if self.game.round.mover != mover:
            self.turn_seconds = 0.0

    def next_hand(self) -> None:
        self.game = self.game.next_hand()
        self.turn_seconds, self.orders = 0.0, [(), ()]

    def to_json(self) -> Json:
        return {"game": game_to_json(self.game), **self._json_beside_game()}

    def _json_beside_game(self) -> Json:
        return {
            "clock_ms": round(self.seconds * 1000),
            "turn_ms": round(self.turn_seconds * 1000),
            "orders": [write(order) for order in self.orders],
            "fingerprint": self.seal(),
        }

    @staticmethod
    def shared_fields(data: Json) -> Json:
        """The constructor arguments that `Session.to_json` stores."""
        game = game_from_json(json_guard.field(data, "game", dict))
        return Session._fields_around(game, data)

    @staticmethod
    def _fields_around(game: Game, data: Json) -> Json:
        orders = [parse_cards(order) for order in items(data, "orders", str)]
        if len(orders) != len(SEATS):
            raise BadRecord("It doesn’t have two players.")
        return {
            "game": game,
            "sealed": (game.round.deal.salt, json_guard.field(data, "fingerprint", str)),
            "seconds": number(data, "clock_ms", _LONGEST_CLOCK) / 1000,
            "turn_seconds": number(data, "turn_ms", _LONGEST_CLOCK) / 1000,
            "orders": orders,
        }
