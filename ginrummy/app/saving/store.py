"""Slots in the browser's storage, read and written so that nothing is lost."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager, suppress
from itertools import chain
from typing import Any, NamedTuple

from ginrummy.app.saving.slot import Slot, Value
from ginrummy.records.json_guard import BadRecord, Json
from ginrummy.records.versions import dumps, loads

Changes = Mapping[str, str | None]  # the new text of each key, or None where it is deleted


class StorageFull(Exception):
    """Changes that belong together didn't all fit, so none was made."""


class Unreadable(NamedTuple):
    key: str
    title: str
    why: str


class Store:
    """A save that can't be read stays under its key, and the slot carries on under `key+`.

    `storage` raises OSError when it is full or forbidden. What it refuses is held in memory, and
    offered again with each later write.
    """

    def __init__(self, storage: MutableMapping[str, str]) -> None:
        self.unreadable: dict[str, Unreadable] = {}  # by key
        self.on_change: Callable[[Changes], None] = lambda _: None
        self._storage = storage
        self._keys: dict[str, set[str]] = {}  # by the slot's name
        self._list(storage)  # only once, since no other tab writes meanwhile
        self._key_in_use: dict[str, str] = {}  # by the slot's name
        self._key_peeked_at: dict[str, str] = {}
        self._last_seen: dict[str, str] = {}
        self._unsaved: dict[str, str] = {}
        self._draft: dict[str, str | None] | None = None

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def names(self) -> list[str]:
        return sorted(name for name, keys in self._keys.items() if keys)

    def each(self, kind: Slot[Value]) -> list[Slot[Value]]:
        """The slots of a kind that has many."""
        parts = (name.partition(":") for name in self.names())
        return [kind.of(id) for named, _, id in parts if named == kind.kind]

    def has(self, slot: Slot[Any]) -> bool:
        return bool(self._keys_of(slot))

    def read(self, slot: Slot[Value]) -> Value | None:
        keys = self._keys_of(slot)
        for key in keys:
            text = self.text_of(key) or ""
            try:
                value = slot.parse(loads(text))
            except BadRecord as error:
                self.unreadable[key] = Unreadable(key, slot.title, str(error))
                continue
            self._key_in_use[slot.name], self._last_seen[key] = key, text
            return value
        self._key_in_use[slot.name] = f"{keys[-1]}+" if keys else slot.name
        return None

    def peek(self, slot: Slot[Any]) -> Json | None:
        """The slot's JSON, unchecked, for a reader that wants a little of it quickly."""
        for key in self._keys_of(slot)[-1:]:
            with suppress(BadRecord):
                data, self._key_peeked_at[slot.name] = loads(self.text_of(key) or ""), key
                return data
        return None

    def write(self, slot: Slot[Value], value: Value) -> None:
        self.change({self._key_for(slot): dumps(value.to_json())})

    def delete(self, slot: Slot[Any]) -> None:
        """A save that has been peeked at goes without being read in full."""
        known = self._key_in_use.get(slot.name) or self._key_peeked_at.get(slot.name)
        self.change({known or self._key_for(slot): None})

    def delete_unreadable(self, key: str) -> None:
        del self.unreadable[key]
        self.change({key: None})

    def is_safe(self, slot: Slot[Any]) -> bool:
        """Whether the storage has taken what was last written to the slot."""
        return self._key_for(slot) not in self._unsaved

    def is_as_left(self, slot: Slot[Any]) -> bool:
        """False if something else, such as clearing the site's data, has changed the slot."""
        key = self._key_for(slot)
        return self.text_of(key) == self._last_seen.get(key, "")

    def text_of(self, key: str) -> str | None:
        for held in (self._draft or {}, self._unsaved):
            if key in held:
                return held[key]
        return self._storage.get(key)

    def texts(self) -> dict[str, str]:
        keys = chain(*self._keys.values())
        return {key: text for key in keys if (text := self.text_of(key)) is not None}

    def change(self, changes: Changes) -> None:
        self._list(changes)
        if self._draft is not None:
            self._draft.update(changes)
            return
        for key, text in changes.items():
            if text is None:
                self._unlist(key)
                self._unsaved.pop(key, None)
                self._storage.pop(key, None)
            else:
                self._unsaved[key] = self._last_seen[key] = text
        for key, text in list(self._unsaved.items()):
            with suppress(OSError):
                self._storage[key] = text
                del self._unsaved[key]
        self.on_change(changes)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Make the block's changes together, or raise StorageFull and make none."""
        draft: dict[str, str | None] = {}
        self._draft = draft
        try:
            yield
        finally:
            self._draft = None
            for key in draft:
                if self.text_of(key) is None:
                    self._unlist(key)
        before = {key: self._storage.get(key) for key in draft}
        try:
            self._overwrite(draft)
        except OSError as error:
            self._overwrite(before)
            raise StorageFull from error
        self.change(draft)

    def _overwrite(self, changes: Changes) -> None:
        """What shrinks goes first, so that no more room is needed on the way than at the end."""

        def growth(key: str) -> int:
            return len(changes[key] or "") - len(self._storage.get(key, ""))

        for key in sorted(changes, key=growth):
            if (text := changes[key]) is None:
                self._storage.pop(key, None)
            elif text != self._storage.get(key):
                self._storage[key] = text

    def _list(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._keys.setdefault(key.rstrip("+"), set()).add(key)

    def _unlist(self, key: str) -> None:
        self._keys[key.rstrip("+")].discard(key)

    def _keys_of(self, slot: Slot[Any]) -> list[str]:
        keys = sorted(self._keys.get(slot.name, ()))
        return [key for key in keys if self.text_of(key) is not None]

    def _key_for(self, slot: Slot[Any]) -> str:
        if slot.name not in self._key_in_use:
            self.read(slot)
        return self._key_in_use[slot.name]
