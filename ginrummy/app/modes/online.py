"""A game by link, and the wait for it to start."""

from dataclasses import dataclass, replace
from math import inf
from typing import TypeVar

from ginrummy.app.saving.slot import Slot
from ginrummy.app.saving.store import Store
from ginrummy.app.scene import Button, Scene
from ginrummy.app.session import Session, SessionSlot
from ginrummy.app.settings import Settings
from ginrummy.app.text import online as words
from ginrummy.app.text.grammar import Voice
from ginrummy.engine.deal import other
from ginrummy.engine.events import Move
from ginrummy.online.agreement import GUEST, HOST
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
    def slot(self) -> Slot["Invitation"]:
        return INVITATION.of(self.side.invite.id)

    def keep_in(self, store: Store) -> None:
        store.write(self.slot, self)

    def to_json(self) -> Json:
        return side_to_json(self.side)

    @classmethod
    def from_json(cls, data: Json) -> "Invitation":
        return cls(side_from_json(data))


@dataclass(kw_only=True)
class OnlineSession(Session):
    """`game` is the one on the screen. It follows the side's, which the friend can change."""

    side: Side
    _heard: Remark | None = None
    _said: tuple[int, str] = (HOST, "")
    _said_at: float = -inf  # by the game's clock, which waits for a player who is looking away

    def __post_init__(self) -> None:
        self._heard = self._friends_remark

    @classmethod
    def at(cls, side: Side) -> "OnlineSession":
        assert side.agreement.game
        return cls(game=side.agreement.game, side=side)

    @property
    def slot(self) -> SessionSlot["OnlineSession"]:
        return ONLINE_GAME.of(self.side.invite.id)

    def keep_in(self, store: Store) -> None:
        self.follow()
        store.write(self.slot, self)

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

    def restart(self, settings: Settings) -> None:
        """A rematch starts when both have asked for it."""
        self.side.next_game()
        self.follow()

    @property
    def readiness(self) -> str:
        """Between hands and between games."""
        if self.is_ready(self.seat):
            return f"Waiting for {self.friend}."
        if not self.is_ready(other(self.seat)):
            return ""
        return f"{self.friend} asks for a rematch." if self.is_over else f"{self.friend} is ready."

    @property
    def onward(self) -> str:
        if self.is_ready(self.seat):
            return "waiting"
        return "rematch" if self.resigned or (self.is_over and self.awaits_me) else super().onward

    def dress(self, scene: Scene, settings: Settings) -> Scene:
        speaker, phrase = self.talk or (other(self.seat), "")
        detail = f"{scene.texts['detail']} {self.readiness}".strip()
        texts = {
            "detail": words.obstacle(self.side) or detail,
            "remark": f"You: {phrase}" if speaker == self.seat else phrase,
            "said": phrase and f"“{phrase}” – {self.voice.whom(speaker)}",
        }
        buttons = {"offer-rematch" if self.is_over else "offer-resign": Button()}
        if "waiting" in scene.buttons:
            buttons["waiting"] = Button(usable=False)
        return replace(scene, texts=scene.texts | texts, buttons=scene.buttons | buttons)

    def play(self, move: Move) -> None:
        self.side.play(move)
        self.follow()

    def next_hand(self) -> None:
        self.side.next_hand()
        self.follow()

    def resign(self) -> None:
        self.side.resign()

    def say(self, phrase: str) -> None:
        self.side.say(phrase)
        self._said, self._said_at = (self.seat, phrase), self.seconds

    def follow(self) -> bool:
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
        return self.game is not old or bool(self.resigned or self.side.obstacle)

    @property
    def _friends_remark(self) -> Remark:
        return self.side.theirs.remark if self.side.theirs else Remark()

    def to_json(self) -> Json:
        return self._json_beside_game() | side_to_json(self.side)  # its table holds the game

    @classmethod
    def from_json(cls, data: Json) -> "OnlineSession":
        side = side_from_json(data)
        if not (side.agreement.game and side.theirs):
            raise BadRecord("It doesn’t have two players.")
        return cls(**cls._fields_around(side.agreement.game, data), side=side)


OnlineSeat = Invitation | OnlineSession
Seat = TypeVar("Seat", bound=OnlineSeat)


class _SeatSlot(Slot[Seat]):
    def is_home_of(self, value: Seat) -> bool:
        return value.slot.name == self.name

    def preview(self, value: Seat, store: Store) -> str:
        if objection := _objection_to(value, store):
            return f"The {self.title} is left out, because {objection}."
        return super().preview(value, store)

    def receive(self, value: Seat, store: Store) -> None:
        if not _objection_to(value, store):
            forget(value, store)
            store.write(self, value)


class _GameSlot(_SeatSlot[OnlineSession], SessionSlot[OnlineSession]):
    pass


ONLINE_GAME = _GameSlot("link", "game by link", OnlineSession.from_json)
INVITATION = _SeatSlot("invitation", "invitation to a game by link", Invitation.from_json)


def find(table_id: str, store: Store) -> OnlineSeat | None:
    return store.read(ONLINE_GAME.of(table_id)) or store.read(INVITATION.of(table_id))


def forget(seat: OnlineSeat, store: Store) -> None:
    store.delete(ONLINE_GAME.of(seat.side.invite.id))
    store.delete(INVITATION.of(seat.side.invite.id))


def _objection_to(copy: OnlineSeat, store: Store) -> str | None:
    """Why an imported seat must not replace the one that this device has at its table."""
    held = find(copy.side.invite.id, store)
    if not held or (held.side.seat == GUEST and not held.side.theirs):
        return None
    if held.side.keys != copy.side.keys:
        return "you have another seat in it here"
    here, there = held.side.mine, copy.side.mine
    if (here.log.end, here.heard) > (there.log.end, there.heard):
        return "the one here has gone further"  # what the friend has seen can't be taken back
    return None
