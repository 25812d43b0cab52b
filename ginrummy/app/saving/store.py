"""Slots in the browser's storage, read and written so that nothing is lost."""

from collections.abc import Callable, Mapping, MutableMapping
from typing import Any

from ginrummy.records.json_guard import BadRecord, Json, reading
from ginrummy.records.versions import dumps, loads

Readers = Mapping[str, Callable[[Json], Any]]


class Saves:
    """A save that can't be read stays under its key, and the slot carries on under `key+`.

    `storage` raises OSError when it is full or forbidden. What it refuses is held in memory, and
    offered again with each later write.
    """

    def __init__(self, storage: MutableMapping[str, str], readers: Readers) -> None:
        self.unreadable: dict[str, str] = {}  # key: why
        self._storage = storage
        self._readers = readers
        self._keys: dict[str, str] = {}
        self._last_seen: dict[str, str] = {}
        self._unsaved: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def slots(self) -> list[str]:
        found = {key.rstrip("+") for key in (*self._storage, *self._unsaved)}
        return sorted(slot for slot in found if kind_of(slot) in self._readers)

    def read(self, slot: str) -> Any:
        """The slot's value, or None."""
        keys = sorted(key for key in {*self._storage, *self._unsaved} if key.rstrip("+") == slot)
        for key in keys:
            text = self._unsaved.get(key) or self._storage[key]
            try:
                value = self.parse(slot, loads(text))
            except BadRecord as error:
                self.unreadable[key] = str(error)
                continue
            self._keys[slot], self._last_seen[slot] = key, text
            return value
        self._keys[slot] = f"{keys[-1]}+" if keys else slot
        return None

    def parse(self, slot: str, data: Json) -> Any:
        with reading():
            return self._readers[kind_of(slot)](data)

    def write(self, slot: str, data: Json) -> None:
        if slot not in self._keys:
            self.read(slot)
        self._unsaved[self._keys[slot]] = self._last_seen[slot] = dumps(data)
        for key, text in list(self._unsaved.items()):
            try:
                self._storage[key] = text
            except OSError:
                continue
            del self._unsaved[key]

    def is_as_left(self, slot: str) -> bool:
        """False if something else, such as clearing the site's data, has changed the slot."""
        return self._storage.get(self._keys.get(slot, slot)) == self._last_seen.get(slot, "")

    def delete(self, slot: str) -> None:
        self.read(slot)
        self._unsaved.pop(self._keys[slot], None)
        self._storage.pop(self._keys[slot], None)

    def unreadable_text(self, key: str) -> str:
        return self._storage.get(key, "")

    def delete_unreadable(self, key: str) -> None:
        del self.unreadable[key]
        self._storage.pop(key, None)


def kind_of(slot: str) -> str:
    return slot.rstrip("+").partition(":")[0]
