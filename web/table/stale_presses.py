"""A press meant for the last screen never lands on the next.

Such a press began before the screen changed, or is a held key, or comes too soon after the change
to be an answer to it. Only the controls that it could hit have to wait, so a player who goes on to
press something else loses no time.
"""

from dataclasses import dataclass
from math import dist

from pyscript import document, window
from pyscript.ffi import create_proxy

from web.dom import Element, Event
from web.page import Page
from web.table.animation import Box
from web.table.settling import Settling

_ECHO_MS = 500  # the longest gap in a double tap
_REACTION_MS = 700  # to notice a change where one wasn't looking, and hold back a finger
_SAME_SPOT = 20  # pixels
_CONTROLS = "button, a, label, summary"
_POINTER, _ENTER = "pointer", "Enter"


@dataclass
class _Press:
    means: str  # the pointer, Enter (which stands for Space too), or another key
    control: Element
    screen: object  # when it began
    spot: tuple[float, float] = (0, 0)
    is_stale: bool = False


def bind(page: Page) -> None:
    _Guard(page)


class _Guard:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._screen, self._buttons = self._present_screen(), _buttons_shown()
        self._settling = Settling()
        self._press: _Press | None = None  # until its click
        self._meant = _Press("", None, None)  # the last one that counted
        self._events: dict[str, Event] = {}  # the player's latest, by type
        self._is_surprise = False
        self._focused: Element = None  # where the change left the focus
        listeners = {
            "pointerdown": self._down,
            "pointerup": self._up,
            "touchend": self._note,
            "keydown": self._key,
            "click": self._click,
        }
        for name, listener in listeners.items():
            window.addEventListener(name, create_proxy(listener), True)
        window.addEventListener("click", create_proxy(self._clicked))
        page.watch(lambda *_: self._follow_screen())

    def _note(self, event: Event) -> None:
        self._events[event.type] = event

    def _down(self, event: Event) -> None:
        if self._begin(event, _POINTER, (event.clientX, event.clientY)):
            event.stopPropagation()

    def _up(self, event: Event) -> None:
        self._note(event)
        self._meant.spot = event.clientX, event.clientY

    def _key(self, event: Event) -> None:
        key = getattr(event, "key", "")  # a browser that fills in a form sends none
        if key == "Tab":
            self._settling.end()
        is_enter = key in ("Enter", " ") and event.target.closest(_CONTROLS)
        if (is_enter and event.repeat) or self._begin(event, _ENTER if is_enter else key):
            _swallow(event)

    def _begin(self, event: Event, means: str, spot: tuple[float, float] = (0, 0)) -> bool:
        """Note a press, and say whether it is stale."""
        self._note(event)
        press = self._press = _Press(means, event.target.closest(_CONTROLS), self._screen, spot)
        press.is_stale = self._settling.is_on and self._is_too_soon(press)
        if press.is_stale:
            self._settling.prolong()  # drumming is all one press
            return True
        self._meant = press
        if not self._is_surprise:
            self._settling.end()
        return False

    def _is_too_soon(self, press: _Press) -> bool:
        meant = self._meant
        if not self._is_surprise and press.means != meant.means:
            return False
        if press.means == _ENTER:
            return bool(press.control == self._focused)
        if press.means == _POINTER:
            is_echo = not self._is_surprise and dist(press.spot, meant.spot) < _SAME_SPOT
            return (is_echo and press.control != meant.control) or self._settling.holds(
                press.control
            )
        is_shortcut = len(press.means) == 1 and not document.querySelector("dialog[open]")
        return is_shortcut and not self._is_surprise

    def _click(self, event: Event) -> None:
        self._note(event)
        press, hit = self._press, event.target.closest(_CONTROLS)
        if press and event.isTrusted:
            self._press = None
            if press.is_stale or (press.screen != self._screen and press.control != hit):
                _swallow(event)
                return
        if hit:
            self._settling.end()

    def _clicked(self, event: Event) -> None:
        """Within one screen too, a button may give way to another, or scroll off."""
        pressed, meant = event.target.closest(_CONTROLS), self._meant
        if not pressed or pressed != meant.control or self._settling.is_on:
            return
        if meant.means == _POINTER:
            has_gone = pressed.isConnected and not _covers(pressed, meant.spot)
        else:
            has_gone = meant.means == _ENTER and pressed != document.activeElement
        if has_gone and not pressed.matches(".card, label"):
            self._await_echo()

    def _follow_screen(self) -> None:
        if (screen := self._present_screen()) == self._screen:
            return
        before, self._screen, self._buttons = self._buttons, screen, _buttons_shown()
        if any(event.eventPhase for event in self._events.values()):  # one is being handled
            self._await_echo()
        elif new := [button for button in self._buttons if button not in before]:
            self._is_surprise, self._focused = True, document.activeElement
            self._settling.begin(new, _REACTION_MS)
        elif not self._is_surprise:
            self._settling.end()

    def _await_echo(self) -> None:
        self._is_surprise, self._focused = False, document.activeElement
        is_tap = self._meant.means == _POINTER
        under = is_tap and document.elementFromPoint(*self._meant.spot)
        control = under and under.closest(_CONTROLS)
        is_flying_past = control and control.matches(".card") and control.getAnimations().length
        is_new = control and control != self._meant.control and not is_flying_past
        self._settling.begin([control] if is_new else [], _ECHO_MS if is_tap else _REACTION_MS)

    def _present_screen(self) -> object:
        dialogs = document.querySelectorAll("dialog[open]")
        scene = self._page.scene
        return scene.mode, scene.looking_back, [dialog.id for dialog in dialogs]


def _buttons_shown() -> list[Element]:
    buttons = document.querySelectorAll("#table button:not([hidden]), dialog[open] button")
    return [button for button in buttons if button.getClientRects().length]


def _covers(element: Element, spot: tuple[float, float]) -> bool:
    return Box.of(element).distance_to(*spot) < _SAME_SPOT


def _swallow(event: Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
