"""Paints a scene, touching only what differs from the last one."""

from pyscript import document

from ginrummy.app.scene import Button, Scene
from ginrummy.engine.cards import Card
from web.dom import Element, by_id, fill_list, media
from web.table.animation import Box, Trip, travel
from web.table.cards import HandView, face

UPRIGHT = media("(orientation: portrait)")

_DEAL_STEP_MS = 45
_LAY_OFF_MS = 650


class Painter:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.mine = HandView(by_id("my-hand"))
        self._theirs = HandView(by_id("their-hand"))
        self._top: dict[Card, Element] = {}

    def paint(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        rows, playing = UPRIGHT.matches, scene.mode == "play"
        cards_move = (
            not old
            or scene.pile != old.pile
            or self.mine.differs(scene.mine, rows, playing)
            or self._theirs.differs(scene.theirs, rows)
        )
        before = self._places() if cards_move and old else {}

        _paint_texts(scene, old)
        _paint_buttons(scene, old)
        _paint_gauges(scene, old)
        if cards_move:
            self.mine.paint(scene.mine, rows, playing)
            self._theirs.paint(scene.theirs, rows)
            self._paint_pile(scene)
        self.mine.mark(scene.marks)
        self._theirs.mark(scene.marks)
        if cards_move:
            travel(self._trips(scene, old, before) if old else self._deal(scene))

    def _paint_pile(self, scene: Scene) -> None:
        self._top = {card: self._top.get(card) or face(card) for card in scene.pile[-1:]}
        under = [face(card) for card in scene.pile[:-1]]
        for element in under:  # seen only while the top card is on its way
            element.removeAttribute("data-card")
            element.setAttribute("aria-hidden", "true")
        by_id("pile-cards").replaceChildren(*under, *self._top.values())

    def _places(self) -> dict[Card | str, Box]:
        places: dict[Card | str, Element] = {
            "stock": by_id("stock-top"),
            "pile": by_id("pile-cards"),
        }
        for card, element in (self.mine.faces | self._theirs.faces | self._top).items():
            places[card] = element
        places["theirs"] = self._theirs.element.querySelector(".back:last-child") or places["pile"]
        return {key: Box.of(element) for key, element in places.items()}

    def _deal(self, scene: Scene) -> list[Trip]:
        if scene.mode != "play":
            return []
        stock = Box.of(by_id("stock-top"))
        hands = (self.mine.faces.values(), self._theirs.element.querySelectorAll(".back"))
        return [
            Trip(element, stock, at * _DEAL_STEP_MS)
            for hand in hands
            for at, element in enumerate(hand)
        ]

    def _trips(self, scene: Scene, old: Scene, before: dict[Card | str, Box]) -> list[Trip]:
        if scene.deal != old.deal:
            return self._deal(scene)
        if old.mode == "cover":
            return []
        trips = []
        for at, (card, element) in enumerate((self._theirs.faces | self.mine.faces).items()):
            if card in scene.marks.laid_off:
                trips.append(Trip(element, before.get(card, before["theirs"]), _LAY_OFF_MS))
            elif card in before:
                trips.append(Trip(element, before[card]))
            elif scene.mode == "showdown":
                trips.append(Trip(element, Box.of(element)._replace(height=0), at * 30, True))
            else:
                trips.append(Trip(element, before["stock"]))
        if scene.pile_size > old.pile_size:
            trips += [
                Trip(top, before.get(card, before["theirs"])) for card, top in self._top.items()
            ]
        if scene.theirs.face_down > old.theirs.face_down > 0:
            source = before["stock" if scene.stock < old.stock else "pile"]
            trips.append(Trip(self._theirs.element.querySelector(".back:last-child"), source))
        return trips


def _paint_texts(scene: Scene, old: Scene | None) -> None:
    for name, text in scene.texts.items():
        if not old or old.texts.get(name) != text:
            by_id(name).textContent = text
    if not old or (scene.mode, scene.kind) != (old.mode, old.kind):
        document.body.dataset.mode, document.body.dataset.kind = scene.mode, scene.kind
        document.body.toggleAttribute("data-aside", scene.is_aside)
    if not old or scene.settings != old.settings:
        document.body.dataset.colour = scene.settings.colour
        document.body.classList.toggle("four-colours", scene.settings.four_colours)
    if not old or scene.rules != old.rules:
        fill_list(by_id("rules-now"), scene.rules)


def _paint_buttons(scene: Scene, old: Scene | None) -> None:
    painted = old.buttons if old else {}
    for element in () if old else document.querySelectorAll("button[data-shown]"):
        element.hidden = True
    for name in painted.keys() - scene.buttons.keys():
        by_id(name).hidden = True
    for name, button in scene.buttons.items():
        if button != painted.get(name):
            _paint_button(by_id(name), button)


def _paint_button(element: Element, button: Button) -> None:
    element.hidden, element.dataset.shown = False, ""
    element.setAttribute("aria-disabled", not button.usable)
    element.classList.toggle("hinted", button.hinted)
    if button.label:
        element.querySelector(".label").textContent = button.label
        element.dataset.kind = button.kind
        element.querySelector(".caption").textContent = button.caption


def _paint_gauges(scene: Scene, old: Scene | None) -> None:
    if not old or scene.stock != old.stock:
        by_id("stock-count").textContent = str(scene.stock)
    if not old or scene.progress != old.progress:
        for name, share in zip(("my-bar", "their-bar"), scene.progress, strict=True):
            by_id(name).style.setProperty("--share", min(share, 1))
    if old and scene.timer == old.timer:
        return
    timer, ring = scene.timer, by_id("timer")
    ring.hidden = not timer
    by_id("timer-warning").textContent = "Hurry!" if timer and timer.urgent else ""
    if timer:
        by_id("timer-left").textContent = str(timer.left)
        ring.style.setProperty("--share", timer.left / timer.limit)
        ring.classList.toggle("urgent", timer.urgent)
