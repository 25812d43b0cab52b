"""What play by link keeps beside its seats: the player's profile, and the tables removed."""

from dataclasses import dataclass

from ginrummy.app.saving.slot import Slot
from ginrummy.app.saving.store import Store
from ginrummy.online.addresses import DEFAULT_RELAYS, parse_relays
from ginrummy.online.names import tidy_name
from ginrummy.records.json_guard import Json, field, items

# Format 1 wrote its default relays into every profile, as if the player had chosen them.
_FORMAT_1_RELAYS = "wss://relay.primal.net\nwss://nos.lol\nwss://nostr.mom\nwss://nostr.oxtr.dev"
_MOST_REMOVED = 1000


@dataclass(frozen=True)
class Profile:
    """What the player last typed, offered again next time."""

    name: str = ""
    relays: tuple[str, ...] = DEFAULT_RELAYS

    def to_json(self) -> Json:
        """The default list is left out, so that a later version's takes its place."""
        relays = "" if self.relays == DEFAULT_RELAYS else " ".join(self.relays)
        return {"name": self.name, "relays": relays}

    @classmethod
    def from_json(cls, data: Json) -> "Profile":
        name, relays = tidy_name(field(data, "name", str)), field(data, "relays", str)
        return cls(name) if relays in ("", _FORMAT_1_RELAYS) else cls(name, parse_relays(relays))


@dataclass(frozen=True)
class Removed:
    """The ids of tables that the player has removed, so that their links can say so."""

    ids: tuple[str, ...] = ()

    def plus(self, *ids: str) -> "Removed":
        return Removed(tuple(dict.fromkeys((*self.ids, *ids)))[-_MOST_REMOVED:])

    def to_json(self) -> Json:
        return {"ids": list(self.ids)}

    @classmethod
    def from_json(cls, data: Json) -> "Removed":
        return cls().plus(*items(data, "ids", str))


class _RemovedSlot(Slot[Removed]):
    def preview(self, value: Removed, store: Store) -> str:
        return ""

    def receive(self, value: Removed, store: Store) -> None:
        store.write(self, removed_in(store).plus(*value.ids))


PROFILE = Slot("profile", "name and relays for games by link", Profile.from_json)
REMOVED = _RemovedSlot("removed", "note of removed games by link", Removed.from_json)


def profile_in(store: Store) -> Profile:
    return store.read(PROFILE) or Profile()


def removed_in(store: Store) -> Removed:
    return store.read(REMOVED) or Removed()
