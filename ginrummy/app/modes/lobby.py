"""Getting to a link game: inviting, joining, and the seats that this device already has."""

import secrets
from dataclasses import dataclass

from ginrummy.app.modes.online import Invitation, LinkSeat, LinkSession
from ginrummy.app.saving.store import Saves, kind_of
from ginrummy.engine.rules import Rules
from ginrummy.online.addresses import DEFAULT_RELAYS, parse_relays
from ginrummy.online.agreement import GUEST
from ginrummy.online.invite import SECRET_BYTES, Invite
from ginrummy.online.keys import Keys
from ginrummy.online.names import tidy_name
from ginrummy.online.side import Obstacle, Side
from ginrummy.records.json_guard import Json, field

_KINDS = ("link", "invitation")


@dataclass(frozen=True)
class Profile:
    """What the player last typed, offered again next time."""

    name: str = ""
    relays: tuple[str, ...] = DEFAULT_RELAYS

    def to_json(self) -> Json:
        return {"name": self.name, "relays": "\n".join(self.relays)}

    @classmethod
    def from_json(cls, data: Json) -> "Profile":
        name, relays = field(data, "name", str), field(data, "relays", str)
        return cls(tidy_name(name), parse_relays(relays))


class Lobby:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    @property
    def profile(self) -> Profile:
        return self._saves.read("profile") or Profile()

    def remember(self, name: str, relays: str | None = None) -> None:
        """Raises BadRelays."""
        listed = self.profile.relays if relays is None else parse_relays(relays)
        self._saves.write("profile", Profile(tidy_name(name), listed).to_json())

    def host(self, keys: Keys, rules: Rules, timer: int) -> LinkSeat:
        profile, secret = self.profile, secrets.token_hex(SECRET_BYTES)
        invite = Invite(secret, keys.public, profile.name, rules, timer, profile.relays)
        return self.join(invite, keys)

    def join(self, invite: Invite, keys: Keys) -> LinkSeat:
        """Take a seat, unless this device has one at that table already."""
        new = Invitation(Side.sit_down(invite, keys, self.profile.name))
        return self.find(invite.id) or self.keep(new)

    def find(self, table_id: str) -> LinkSeat | None:
        seats = (self._saves.read(f"{kind}:{table_id}") for kind in _KINDS)
        return next(filter(None, seats), None)

    def seats(self, kinds: tuple[str, ...] = _KINDS) -> list[LinkSeat]:
        """The games that wait for this player come first, and finished ones last."""
        slots = (slot for slot in self._saves.slots() if kind_of(slot) in kinds)
        table_ids = sorted({slot.partition(":")[2] for slot in slots})
        return sorted(filter(None, map(self.find, table_ids)), key=_urgency)

    def keep(self, seat: LinkSeat) -> LinkSeat:
        """Save a seat that has had news. An invitation comes back as a game once it is dealt."""
        if seat.side.obstacle is Obstacle.TABLE_FULL:
            self.forget(seat)
        elif isinstance(seat, Invitation) and seat.side.agreement.game:
            session = self.keep(LinkSession.at(seat.side))
            self._saves.delete(seat.slot)
            return session
        else:
            if isinstance(seat, LinkSession):
                seat.follow()
            self._saves.write(seat.slot, seat.to_json())
        return seat

    def objection_to(self, copy: LinkSeat) -> str | None:
        """Why an imported seat must not replace the one that this device has at its table."""
        held = self.find(copy.side.invite.id)
        if not held or (held.side.seat == GUEST and not held.side.theirs):
            return None
        if held.side.keys != copy.side.keys:
            return "you have another seat in it here"
        here, there = held.side.mine, copy.side.mine
        if (here.log.end, here.heard) > (there.log.end, there.heard):
            return "the one here has gone further"  # what the friend has seen can't be taken back
        return None

    def forget(self, seat: LinkSeat) -> None:
        for kind in _KINDS:
            self._saves.delete(f"{kind}:{seat.side.invite.id}")


def _urgency(seat: LinkSeat) -> tuple[bool, bool]:
    if isinstance(seat, Invitation):
        return True, False
    return not seat.awaits_me, seat.is_over
