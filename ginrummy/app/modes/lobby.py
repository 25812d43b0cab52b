"""Getting to a link game: inviting, joining, and the seats that this device already has."""

import secrets
from dataclasses import dataclass

from ginrummy.app.modes.online import (
    INVITATION,
    ONLINE_GAME,
    Invitation,
    OnlineSeat,
    OnlineSession,
    find,
    forget,
)
from ginrummy.app.saving.slot import Slot
from ginrummy.app.saving.store import Store
from ginrummy.engine.rules import Rules
from ginrummy.online.addresses import DEFAULT_RELAYS, parse_relays
from ginrummy.online.invite import SECRET_BYTES, Invite
from ginrummy.online.keys import Keys
from ginrummy.online.names import tidy_name
from ginrummy.online.side import Obstacle, Side
from ginrummy.records.json_guard import Json, field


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


PROFILE = Slot("profile", "name and relays for games by link", Profile.from_json)


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def profile(self) -> Profile:
        return self._store.read(PROFILE) or Profile()

    def remember(self, name: str, relays: str | None = None) -> None:
        """Raises BadRelays."""
        listed = self.profile.relays if relays is None else parse_relays(relays)
        self._store.write(PROFILE, Profile(tidy_name(name), listed))

    def host(self, keys: Keys, rules: Rules, timer: int) -> OnlineSeat:
        profile, secret = self.profile, secrets.token_hex(SECRET_BYTES)
        invite = Invite(secret, keys.public, profile.name, rules, timer, profile.relays)
        return self.join(invite, keys)

    def join(self, invite: Invite, keys: Keys) -> OnlineSeat:
        """Take a seat, unless this device has one at that table already."""
        new = Invitation(Side.sit_down(invite, keys, self.profile.name))
        return self.find(invite.id) or self.keep(new)

    def find(self, table_id: str) -> OnlineSeat | None:
        return find(table_id, self._store)

    def invitations(self) -> list[Invitation]:
        return list(filter(None, map(self._store.read, self._store.each(INVITATION))))

    def seats(self) -> list[OnlineSeat]:
        """The games that wait for this player come first, and finished ones last."""
        ids = {slot.id for slot in self._store.each(ONLINE_GAME)}
        ids |= {slot.id for slot in self._store.each(INVITATION)}
        return sorted(filter(None, map(self.find, sorted(ids))), key=_urgency)

    def keep(self, seat: OnlineSeat) -> OnlineSeat:
        """Save a seat that has had news. An invitation comes back as a game once it is dealt."""
        if seat.side.obstacle is Obstacle.TABLE_FULL:
            self.forget(seat)
        elif isinstance(seat, Invitation) and seat.side.agreement.game:
            session = self.keep(OnlineSession.at(seat.side))
            self._store.delete(seat.slot)
            return session
        else:
            seat.keep_in(self._store)
        return seat

    def forget(self, seat: OnlineSeat) -> None:
        forget(seat, self._store)


def _urgency(seat: OnlineSeat) -> tuple[bool, bool]:
    if isinstance(seat, Invitation):
        return True, False
    return not seat.awaits_me, seat.is_over
