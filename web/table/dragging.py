"""Dragging a card with a mouse, finger or pen. A drag that ends nowhere puts the card back."""

from dataclasses import dataclass

from pyscript import document, window
from pyscript.ffi import create_proxy

from ginrummy.app.intents import Drop, Hold, Press, Reorder, TableIntent, TakeDiscard
from ginrummy.engine.cards import Card
from ginrummy.engine.notation import parse_card
from web.dom import Element, Event, by_id, on
from web.page import Page
from web.table.animation import Box, Trip, travel

_SLOP = 10  # pixels that a tap may wander
_REACH = 28  # how near to a target counts as on it
_DRAGGABLE = "#my-hand button, #stock-top, #pile [data-card]"


@dataclass
class _Grip:
    element: Element
    pointer: int
    x: float
    y: float
    card: Card | None  # if it is from the hand
    moving: bool = False


def bind(page: Page) -> None:
    _Dragging(page)


class _Dragging:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._grip: _Grip | None = None
        self._dragged = False
        on(by_id("table"), "pointerdown", self._down)
        on(document, "pointermove", self._move)
        on(document, "pointerup", self._up)
        on(document, "pointercancel", self._up)
        window.addEventListener("click", create_proxy(self._swallow_click), True)

    def _down(self, event: Event) -> None:
        if not event.isPrimary or event.button:
            return
        self._let_go()
        if element := event.target.closest(_DRAGGABLE):
            card = parse_card(element.dataset.card) if element.closest("#my-hand") else None
            self._grip = _Grip(element, event.pointerId, event.clientX, event.clientY, card)

    def _move(self, event: Event) -> None:
        grip = self._grip
        if not grip or event.pointerId != grip.pointer:
            return
        across, down = event.clientX - grip.x, event.clientY - grip.y
        if not grip.moving:
            if max(abs(across), abs(down)) < _SLOP:
                return
            grip.moving = True
            grip.element.toggleAttribute("data-dragged", True)
            self._page.send(Hold(grip.card))
        grip.element.style.transform = f"translate({across}px, {down}px)"

    def _up(self, event: Event) -> None:
        grip = self._grip
        self._dragged = bool(grip and grip.moving)
        if not grip or event.pointerId != grip.pointer:
            return
        if not grip.moving or not grip.element.isConnected:
            self._let_go()
            return
        dropped_at = Box.of(grip.element)
        intent = self._meaning(grip, event, dropped_at) if event.type == "pointerup" else None
        self._let_go()
        self._page.send(Hold(None))
        is_done = bool(intent and self._page.send(intent))
        if landed := self._landed(grip, is_done):
            travel([Trip(landed, dropped_at)])

    def _landed(self, grip: _Grip, is_done: bool) -> Element:
        """The element that now shows the dragged card."""
        if code := grip.element.getAttribute("data-card"):
            return by_id("table").querySelector(f"[data-card='{code}']")
        return by_id("my-hand").querySelector(".drawn") if is_done else grip.element

    def _let_go(self) -> None:
        if self._grip:
            self._grip.element.style.transform = ""
            self._grip.element.toggleAttribute("data-dragged", False)
        self._grip = None

    def _swallow_click(self, event: Event) -> None:
        if self._dragged and event.detail:
            event.stopPropagation()
        self._dragged = False

    def _meaning(self, grip: _Grip, event: Event, dropped_at: Box) -> TableIntent | None:
        x, y = event.clientX, event.clientY
        names = ("pile", "knock", "my-hand") if grip.card else ("my-hand",)
        boxes = {name: Box.of(by_id(name)) for name in names}
        near = {name: box.distance_to(x, y) for name, box in boxes.items() if box.width}
        target = min(near, key=near.__getitem__, default=None)
        if not target or near[target] > _REACH:
            return None
        if not grip.card:
            return Press.STOCK if grip.element.id == "stock-top" else TakeDiscard()
        if target != "my-hand":
            return Drop(grip.card, Press.PILE if target == "pile" else Press.KNOCK)
        if self._page.scene.settings.own_order:
            return Reorder(grip.card, self._place_in_hand(grip.card, dropped_at))
        return None

    def _place_in_hand(self, card: Card, at: Box) -> int:
        """How many other cards come before that spot, reading row by row."""
        faces = self._page.painter.mine.faces
        others = [Box.of(element) for held, element in faces.items() if held != card]
        row = min((box.top for box in others), key=lambda top: abs(top - at.top))
        same_row = at.height / 2
        return sum(
            box.left < at.left if abs(box.top - row) < same_row else box.top < row for box in others
        )
