"""A game by link, and the wait for it to start."""

from dataclasses import dataclass
from math import inf

from ginrummy.app.modes.session import Session
from ginrummy.app.settings import Settings
from ginrummy.app.text.grammar import Voice
from ginrummy.engine.deal import other
from ginrummy.engine.events import IllegalMove, Move
from ginrummy.online.agreement import HOST
from ginrummy.online.message import Remark
from ginrummy.online.side import Side
from ginrummy.online.side_record import side_from_json, side_to_json
from ginrummy.records.json_guard import BadRecord, Json

_SECONDS_A_PHRASE = 20


@dataclass(frozen=True)
class Invitation:
    """A seat taken, as host or guest, at a table where nothing is dealt yet."""

    side: Side

    @property
    def slot(self) -> str:
        return f"invitation:{self.side.invite.id}"

    def to_json(self) -> Json:
        return side_to_json(self.side)

    @classmethod
    def from_json(cls, data: Json) -> "Invitation":
        return cls(side_from_json(data))


@dataclass(kw_only=True)
class LinkSession(Session):
    """`game` is the one on the screen. It follows the side's, which the friend can change."""

    side: Side
    _heard: Remark | None = None
    _said: tuple[int, str] = (HOST, "")
    _said_at: float = -inf  # by the game's clock, which waits for a player who is looking away

    def __post_init__(self) -> None:
        self._heard = self._friends_remark

    @classmethod
    def at(cls, side: Side) -> "LinkSession":
        assert side.agreement.game
        return cls(game=side.agreement.game, side=side)

    @property
    def slot(self) -> str:
        return f"link:{self.side.invite.id}"

    @property
    def seat(self) -> int:
        return self.side.seat

    @property
    def friend(self) -> str:
        name = self.side.friend_name
        return name if name.casefold() not in ("", "you") else "Friend"

    @property
    def voice(self) -> Voice:
        return Voice(("You", self.friend) if self.seat == HOST else (self.friend, "You"), self.seat)

    @property
    def subtitle(self) -> str:
        return "By link"

    @property
    def resigned(self) -> tuple[int, ...]:
        return self.side.agreement.resigned

    @property
    def awaits_me(self) -> bool:
        """Whether the friend can't go on until this player does something."""
        if self.side.obstacle:
            return False
        if self.is_over:
            return self.is_ready(other(self.seat))
        hand = self.game.round
        return not self.is_ready(self.seat) if hand.is_over else hand.mover == self.seat

    @property
    def talk(self) -> tuple[int, str] | None:
        """Who spoke last and what they said, for a little while."""
        return self._said if self.seconds - self._said_at < _SECONDS_A_PHRASE else None

    def is_ready(self, seat: int) -> bool:
        """For the next hand or, once the game is over, for a rematch."""
        chair = self.side.agreement.chairs[seat]
        return bool(chair.game_share if self.is_over else chair.hand_share)

    def timer(self, settings: Settings) -> int:
        return 0 if self.side.obstacle else self.side.invite.timer

    def restarted(self, settings: Settings) -> Session:
        raise IllegalMove("A rematch starts when you both ask for it.")

    def play(self, move: Move) -> None:
        self.side.play(move)
        self.follow()

    def next_hand(self) -> None:
        self.side.next_hand()
        self.follow()

    def rematch(self) -> None:
        self.side.next_game()
        self.follow()

    def resign(self) -> None:
        self.side.resign()

    def say(self, phrase: str) -> None:
        self.side.say(phrase)
        self._said, self._said_at = (self.seat, phrase), self.seconds

    def follow(self) -> None:
        """Bring the screen's game, the clocks and the talk up to date with the side."""
        old, self.game = self.game, self.side.agreement.game or self.game
        if self.game.rounds[0].deal != old.rounds[0].deal:
            self.seconds, self._said_at = 0.0, -inf
        if self.game.round.deal != old.round.deal:
            self.turn_seconds, self.orders = 0.0, [(), ()]
        if self.game.round.mover != old.round.mover:
            self.turn_seconds = 0.0
        if (remark := self._friends_remark) != self._heard:
            self._heard = remark
            self._said, self._said_at = (other(self.seat), remark.phrase), self.seconds

    @property
    def _friends_remark(self) -> Remark:
        return self.side.theirs.remark if self.side.theirs else Remark()

    def to_json(self) -> Json:
        return self._json_beside_game() | side_to_json(self.side)  # its table holds the game

    @classmethod
    def from_json(cls, data: Json) -> "LinkSession":
        side = side_from_json(data)
        if not (side.agreement.game and side.theirs):
            raise BadRecord("It doesn’t have two players.")
        return cls(**cls._fields_around(side.agreement.game, data), side=side)


LinkSeat = Invitation | LinkSession
