"""Intents that reach beyond the cards. A way to play or a screen may add its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ginrummy.app.room import Room


class Command(ABC):
    @abstractmethod
    def apply(self, room: Room) -> None:
        """Raises IllegalMove to refuse."""


class Again(Command):
    """The same players, or the same practice hand, once more."""

    def apply(self, room: Room) -> None:
        if restarted := room.session.restart(room.settings):
            room.start(restarted)
        else:
            room.table.start_afresh()


class Back(Command):
    def apply(self, room: Room) -> None:
        room.go_back()


@dataclass(frozen=True)
class Resume(Command):
    slot: str

    def apply(self, room: Room) -> None:
        room.resume(self.slot)


@dataclass(frozen=True)
class Answer(Command):
    """To the scene's question."""

    yes: bool

    def apply(self, room: Room) -> None:
        room.answer(self.yes)


@dataclass(frozen=True)
class Change(Command):
    setting: str
    value: str | bool

    def apply(self, room: Room) -> None:
        room.use(room.settings.changed(self.setting, self.value))


@dataclass(frozen=True)
class OpenLink(Command):
    fragment: str  # without its #

    def apply(self, room: Room) -> None:
        room.open_link(self.fragment)
