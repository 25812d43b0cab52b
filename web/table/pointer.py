"""A mouse, finger or pen, from press to release. A press that ends on or near where it began is a
tap, however it slid or lingered. A card that is carried further is dragged."""

from dataclasses import dataclass
from math import dist

from pyscript import document, window
from pyscript.ffi import create_proxy

from web.dom import Element, Event, now, on
from web.page import Page
from web.table.animation import Box
from web.table.dragging import DRAGGABLE, Drag

# A press as steady and as brief as this is a click to every browser.
_STEADY, _BRIEF = 6, 0.4  # pixels, seconds
_NEAR = 24
_FAR = 120  # a card that is brought back from here is being put back


@dataclass
class _Grip:
    pointer: int
    start: tuple[float, float]
    time: float
    button: Element
    box: Box  # the button's, when pressed
    card: Element  # if there is one to drag
    drag: Drag | None = None
    furthest: float = 0


def bind(page: Page) -> None:
    _Pointer(page)


class _Pointer:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._grip: _Grip | None = None
        self._is_answered = False  # so the browser's own click, if it sends one, is one too many
        on(document, "pointerdown", self._down)
        on(document, "pointermove", self._move)
        on(document, "pointerup", self._up)
        on(document, "pointercancel", self._cancelled)
        on(document, "touchend", self._lifted)
        window.addEventListener("keydown", create_proxy(self._key), True)
        window.addEventListener("click", create_proxy(self._swallow_click), True)

    def _down(self, event: Event) -> None:
        if not event.isPrimary or event.button:
            return
        self._abandon()
        self._is_answered = False
        if button := _button_at(event.target):
            start, card = (event.clientX, event.clientY), event.target.closest(DRAGGABLE)
            self._grip = _Grip(event.pointerId, start, now(), button, Box.of(button), card)

    def _move(self, event: Event) -> None:
        grip = self._grip
        if not grip or event.pointerId != grip.pointer:
            return
        x, y = event.clientX, event.clientY
        grip.furthest = max(grip.furthest, dist(grip.start, (x, y)))
        if grip.card and grip.furthest > _STEADY:
            grip.drag = grip.drag or Drag(self._page, grip.card)
            grip.drag.follow(x - grip.start[0], y - grip.start[1], lifted=grip.furthest > _NEAR)

    def _up(self, event: Event) -> None:
        grip = self._grip
        if not grip or event.pointerId != grip.pointer:
            return
        self._grip = None
        is_plain = grip.furthest <= _STEADY and now() - grip.time < _BRIEF
        if not (is_plain and grip.button.contains(event.target)):
            self._is_answered = True
            self._release(grip, event.clientX, event.clientY)

    def _release(self, grip: _Grip, x: float, y: float) -> None:
        is_near = dist(grip.start, (x, y)) <= _NEAR
        is_home = is_near or not grip.box.distance_to(x, y)
        if grip.drag:
            if not is_near and grip.drag.drop(x, y):
                return
            is_home = is_home and grip.furthest < _FAR
            grip.drag.put_back(reselect=is_home)
        if is_home and _can_be_pressed(grip.button):
            grip.button.click()

    def _cancelled(self, event: Event) -> None:
        """The browser has taken the press for a scroll, so only `touchend` will tell its end."""
        if self._grip and event.pointerId == self._grip.pointer and self._grip.card:
            self._abandon()

    def _lifted(self, event: Event) -> None:
        if event.touches.length:
            return
        if self._is_answered and event.cancelable:
            event.preventDefault()  # no click, then, on whatever has come under the finger
        self._is_answered = False
        grip, touch = self._grip, event.changedTouches.item(0)
        self._abandon()
        nothing_scrolled = grip and Box.of(grip.button) == grip.box
        if grip and nothing_scrolled and dist(grip.start, (touch.clientX, touch.clientY)) <= _NEAR:
            self._release(grip, touch.clientX, touch.clientY)

    def _key(self, event: Event) -> None:
        if self._grip and self._grip.drag and event.key == "Escape":
            self._abandon()
            self._is_answered = True

    def _abandon(self) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.drag:
            grip.drag.put_back(reselect=False)

    def _swallow_click(self, event: Event) -> None:
        if self._is_answered and event.detail:
            event.preventDefault()
            event.stopImmediatePropagation()
            self._is_answered = False


def _button_at(target: Element) -> Element:
    label = target.closest("label")
    is_switch = label and label.querySelector("[type='checkbox'], [type='radio']")
    return target.closest("button, .button, summary") or (label if is_switch else None)


def _can_be_pressed(button: Element) -> bool:
    """Not if it has gone during the press, or a dialog has opened over it."""
    is_covered = document.querySelector("dialog[open]") and not button.closest("dialog")
    return bool(button.getClientRects().length and not is_covered)
