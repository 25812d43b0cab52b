"""The kinds of slot there are, how each is read, and what a player would call it."""

from dataclasses import asdict, dataclass

from ginrummy.app.modes.device import DeviceSession
from ginrummy.app.modes.lobby import Profile
from ginrummy.app.modes.online import Invitation, LinkSession
from ginrummy.app.modes.practice import PracticeSession
from ginrummy.app.modes.walter import WalterSession
from ginrummy.app.saving.store import Readers
from ginrummy.app.settings import Settings
from ginrummy.history.history import History
from ginrummy.records.json_guard import Json, field


@dataclass(frozen=True)
class Place:
    """Which game the player was at, and whether a practice hand is open over it."""

    slot: str = "walter"
    practising: bool = False

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> "Place":
        return cls(field(data, "slot", str), field(data, "practising", bool))


READERS: Readers = {
    "settings": Settings.from_json,
    "place": Place.from_json,
    "history": History.from_json,
    "walter": WalterSession.from_json,
    "practice": PracticeSession.from_json,
    "device": DeviceSession.from_json,
    "link": LinkSession.from_json,
    "invitation": Invitation.from_json,
    "profile": Profile.from_json,
}

TITLES = {
    "settings": "settings",
    "place": "place at the table",
    "history": "history",
    "walter": "game against Walter",
    "practice": "practice hand",
    "device": "game on this device",
    "link": "game by link",
    "invitation": "invitation to a game by link",
    "profile": "name and relays for games by link",
}
