"""The one way in and out: intents and time come in, and a scene goes out."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ginrummy.app.clocks import Clocks
from ginrummy.app.commands import Command, OpenLink
from ginrummy.app.intents import Attend, Hold, TableIntent, Tap
from ginrummy.app.room import Room
from ginrummy.app.saving.store import Store
from ginrummy.app.scene import Scene, Warnings
from ginrummy.app.table.input import TableInput
from ginrummy.app.table.staging import stage
from ginrummy.engine.events import IllegalMove

Intent = TableIntent | Attend | Command
Contents = TypeVar("Contents")
Screen = Callable[[Room], Contents]


class Controller:
    def __init__(
        self, store: Store, now: float, fragment: str = "", date: Callable[[], float] = time.time
    ) -> None:
        self._room = Room(store, date)
        self._clocks = Clocks(self._room, now)
        self.handle(OpenLink(fragment), now)

    def handle(self, intent: Intent, now: float) -> bool:
        """Carry an intent out and save, or return False with the reason in the next scene."""
        room = self._room
        self._clocks.advance(now)
        try:
            self._obey(intent)
        except IllegalMove as refusal:
            room.table.message = str(refusal)
            return False
        finally:
            self._clocks.schedule_bot()
        return True

    def tick(self, now: float) -> None:
        """Let time pass: the clocks run, and Walter or the timer may move."""
        self._clocks.advance(now)
        try:
            if self._clocks.move_if_due():
                self._room.save()
        finally:
            self._clocks.schedule_bot()

    @property
    def next_wakeup(self) -> float | None:
        """When `tick` next has something to do or to show."""
        return self._clocks.next_wakeup

    def scene(self) -> Scene:
        room, store = self._room, self._room.store
        scene = stage(room.table, room.settings)
        warnings = Warnings(store.failing, tuple(store.unreadable.values()), room.link_problem)
        return replace(scene, question=room.question or scene.question, warnings=warnings)

    def opening_scene(self) -> Scene:
        """The scene that a restart would begin with."""
        return stage(TableInput(self._room.session.reopened()), self._room.settings)

    def look(self, screen: Screen[Contents]) -> Contents:
        """What a dialog shows, from a function in `screens`."""
        return screen(self._room)

    def _obey(self, intent: Intent) -> None:
        room, game = self._room, self._room.session.game
        match intent:
            case Attend():
                self._clocks.attention = intent
            case Command():
                intent.apply(room)
            case _:
                room.table.handle(intent, room.settings)
        seen = self._clocks.attention
        room.session.attend(seen.visible and seen.at_table and not seen.in_dialog)
        # A change of attention saves only the clocks, which must not undo a clearing of the data.
        only_clocks = isinstance(intent, Attend) and not room.store.is_as_left(room.session.slot)
        only_selection = isinstance(intent, Tap | Hold) and room.session.game is game
        if not (only_clocks or only_selection):
            room.save()
