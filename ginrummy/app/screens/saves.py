"""Export, import, and the saves that won't open."""

from dataclasses import dataclass

from ginrummy.app.catalogue import slot_named
from ginrummy.app.commands import Command
from ginrummy.app.room import Room
from ginrummy.app.saving import backup
from ginrummy.app.saving.backup import Backup


class SaveAll(Command):
    """Bring every slot up to date, for an export."""

    def apply(self, room: Room) -> None:
        room.use(room.settings)


def export_text(room: Room) -> str:
    return backup.export(room.store, slot_named)


def unreadable_text(key: str, room: Room) -> str:
    return room.store.text_of(key) or ""


@dataclass(frozen=True)
class DeleteUnreadable(Command):
    key: str

    def apply(self, room: Room) -> None:
        room.store.delete_unreadable(self.key)


@dataclass(frozen=True)
class Import(Command):
    """Raises StorageFull, with nothing changed."""

    backup: Backup

    @classmethod
    def of(cls, file: bytes) -> "Import":
        """Raises BadRecord."""
        return cls(Backup.read(file, slot_named))

    def preview(self, room: Room) -> list[str]:
        return self.backup.contents(room.store)

    def apply(self, room: Room) -> None:
        self.backup.write_to(room.store)
        room.load()
