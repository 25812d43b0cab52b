"""The moment after a change of screen, and the controls that can't be pressed until it is over."""

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from web.dom import Element, Event


class Settling:
    def __init__(self) -> None:
        self.is_on = False
        self._controls: list[Element] = []
        self._ms = self._timer = 0
        self._end = create_proxy(self.end)
        self._observer = window.MutationObserver.new(create_proxy(self._repainted))
        # A second clock, which a script that pauses the page's timers can't stop for good.
        self._backstop = window.Animation.new(window.KeyframeEffect.new(None, None))
        self._backstop.onfinish = self._end

    def begin(self, controls: list[Element], ms: int) -> None:
        self.end()
        self.is_on, self._controls, self._ms = True, controls, ms
        for control in controls:
            _hold(control)
            self._observer.observe(control, to_js({"attributeFilter": ["aria-disabled"]}))
        self.prolong()

    def holds(self, control: Element) -> bool:
        return control in self._controls

    def prolong(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._end, self._ms)
        self._backstop.effect.updateTiming(to_js({"duration": self._ms}))
        self._backstop.currentTime = 0
        self._backstop.play()

    def end(self, *_: object) -> None:
        if not self.is_on:
            return
        window.clearTimeout(self._timer)
        self._backstop.pause()
        self._repainted(self._observer.takeRecords())
        self._observer.disconnect()
        for control in self._controls:
            _release(control)
        self.is_on, self._controls = False, []

    def _repainted(self, records: Event, *_: object) -> None:
        """What the page says of a control meanwhile is what it must be left with."""
        for control in {record.target.js_id: record.target for record in records}.values():
            _hold(control)
        self._observer.takeRecords()


def _hold(control: Element) -> None:
    control.dataset.settling = control.getAttribute("aria-disabled") or ""
    control.setAttribute("aria-disabled", "true")


def _release(control: Element) -> None:
    if own_state := control.dataset.settling:
        control.setAttribute("aria-disabled", own_state)
    else:
        control.removeAttribute("aria-disabled")
    control.removeAttribute("data-settling")
