"""The loop that the rest of the page joins: send an intent, paint the scene, wake when due."""

from collections.abc import Callable
from math import ceil

from pyscript import window
from pyscript.ffi import create_proxy

from ginrummy.app.controller import Controller
from ginrummy.app.intents import Intent, Press, Tap
from ginrummy.app.scene import Scene
from web.dom import by_id, now
from web.table import focus
from web.table.animation import nudge
from web.table.render import Painter


class Page:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.painter = Painter()
        self.actions: dict[str, Callable[[], object]] = {}  # by a button's `data-do`
        self.watchers: list[Callable[[Scene, Scene | None], None]] = []  # new scene, last scene
        self.stopped = False  # once another tab has taken over
        self._alarm = 0
        self._wake = create_proxy(self._tick)

    def send(self, intent: Intent) -> None:
        if self.stopped:
            return
        self.controller.handle(intent, now())
        self.refresh()
        if isinstance(intent, Press | Tap) and self.controller.table.message:
            nudge(by_id("status"))

    def sends(self, action: str, intent: Intent) -> None:
        self.actions[action] = lambda: self.send(intent)

    def refresh(self) -> None:
        """Paint the controller's scene, and set the alarm for its next wake-up."""
        scene, last = self.controller.scene(), self.painter.scene
        with focus.kept():
            self.painter.paint(scene)
        for watcher in self.watchers:
            watcher(scene, last)
        window.clearTimeout(self._alarm)
        if (due := self.controller.next_wakeup) is not None:
            self._alarm = window.setTimeout(self._wake, ceil((due - now()) * 1000))

    def _tick(self) -> None:
        if not self.stopped:
            self.controller.tick(now())
            self.refresh()
