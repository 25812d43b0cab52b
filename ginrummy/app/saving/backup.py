"""Export and import: every slot in one file."""

import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ginrummy.app.saving.slot import Slot
from ginrummy.app.saving.store import Store
from ginrummy.records.json_guard import (
    BadRecord,
    Json,
    NewerRecord,
    field,
    parse_json,
    refuse_unknown,
)
from ginrummy.records.versions import checked, dumps, loads

MAX_BYTES = 30_000_000  # several times what a browser stores, for a file that an editor indents
_MARK = "gin rummy backup"

SlotNamed = Callable[[str], Slot[Any] | None]


def export(store: Store, slot_named: SlotNamed) -> str:
    values = {slot.name: store.read(slot) for slot in filter(None, map(slot_named, store.names()))}
    slots = {name: value.to_json() for name, value in values.items() if value is not None}
    return dumps({"format": _MARK, "slots": slots})


def refuse_if_too_big(size: int) -> None:
    if size > MAX_BYTES:
        raise BadRecord(f"It is larger than {MAX_BYTES // 1_000_000} MB, which no export is.")


@dataclass(frozen=True)
class Backup:
    """An exported file, read and checked in full before anything is changed."""

    values: dict[Slot[Any], Any]
    left_out: tuple[str, ...] = ()  # a line on each damaged save in a rescued file

    @classmethod
    def read(cls, file: bytes, slot_named: SlotNamed) -> "Backup":
        values, left_out = {}, []
        for name, data in _slots_in(file).items():
            # The failure screen hands saves over just as they were stored, damaged ones too.
            is_rescued = isinstance(data, str) or (isinstance(data, dict) and "version" in data)
            slot = slot_named(name.rstrip("+") if is_rescued else name)
            if not slot:
                raise NewerRecord(name)
            try:
                values[slot] = _parse(slot, data, is_rescued)
            except BadRecord as error:
                if not is_rescued:
                    raise
                left_out.append(f"A damaged copy of the {slot.title} is left out. {error}")
        if not values:
            raise BadRecord("It holds no save that can be opened.")
        return cls(values, tuple(left_out))

    def contents(self, store: Store) -> list[str]:
        """What importing would do with each part, starting with the saves that it would change."""
        slots = sorted(self.values, key=lambda slot: (bool(slot.id), not store.has(slot)))
        lines = (slot.preview(self.values[slot], store) for slot in slots)
        return [*filter(None, lines), *self.left_out]

    def write_to(self, store: Store) -> None:
        """Raises StorageFull."""
        with store.all_or_nothing():
            for slot, value in self.values.items():
                slot.receive(value, store)


def _slots_in(file: bytes) -> Json:
    refuse_if_too_big(len(file))
    try:
        text = file.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadRecord("It is not UTF-8 text.") from error
    if not text.strip():
        raise BadRecord("It is empty.")
    data = parse_json(text, MAX_BYTES)
    if data.get("format") != _MARK:
        raise BadRecord("It is not a file that Gin Rummy exported.")
    refuse_unknown(checked(data), dict.fromkeys(("version", "format", "slots")))
    return field(data, "slots", dict)


def _parse(slot: Slot[Any], data: object, is_rescued: bool) -> Any:
    if isinstance(data, str):
        data = loads(data)
    if not isinstance(data, dict):
        raise BadRecord(f"Its {reprlib.repr(slot.name)} is of the wrong kind.")
    value = slot.parse(checked(data) if is_rescued else data)
    if not slot.is_home_of(value):
        raise BadRecord(f"Its {slot.title} is under the wrong name.")
    return value
