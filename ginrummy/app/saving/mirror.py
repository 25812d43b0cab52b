"""A second copy of the store, for when the browser is killed before it has written the first.

Both carry a revision. The copy is used only when its revision is the later one, and then whole,
so that what was deleted stays deleted.
"""

from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import NamedTuple, Protocol
from zlib import crc32

from ginrummy.app.saving.store import Changes, Store

_REVISION = "revision"


class Label(NamedTuple):
    revision: int = 0
    origin: int = 0  # a checksum of the saves that had no revision yet, which the copy grew from


class Copy(Protocol):
    """Each write is all or nothing, and they happen in order."""

    async def label(self) -> Label: ...

    async def texts(self) -> dict[str, str] | None: ...

    def write(self, label: Label, changes: Changes, afresh: bool) -> None: ...


async def mirror(
    store: Store, notes: MutableMapping[str, str], copy: Copy, date: Callable[[], float]
) -> None:
    """Catch up with the copy, and keep it up to date. `notes` is written to disk with the store."""
    label, noted = await copy.label(), notes.get(_REVISION, "")
    revision = int(noted) if noted.isdecimal() else 0
    origin = label.origin if revision else _checksum(store.texts())
    is_related = origin == label.origin or not store.names()
    if label.revision > revision and is_related and (texts := await copy.texts()) is not None:
        store.change(dict.fromkeys(store.texts()) | texts)
        revision, origin = label

    def pass_on(changes: Changes, afresh: bool = False) -> None:
        nonlocal revision
        # By the date, so that a visit which couldn't reach the copy still overtakes it.
        revision = max(revision + 1, int(date() * 1000))
        copy.write(Label(revision, origin), changes, afresh)
        if not store.failing:
            with suppress(OSError):
                notes[_REVISION] = f"{revision:015}"  # of one width, to fit a full storage

    store.on_change = pass_on
    if not revision or revision != label.revision:
        pass_on(store.texts(), afresh=True)


def _checksum(texts: dict[str, str]) -> int:
    return crc32(ascii(sorted(texts.items())).encode())
