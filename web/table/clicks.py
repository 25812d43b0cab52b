"""Clicks and taps, on cards and on any button with a `data-do`."""

from pyscript import document

from ginrummy.app.commands import Again, Back
from ginrummy.app.intents import Press, Tap
from ginrummy.engine.notation import parse_card
from web.dom import Element, Event, on
from web.page import Page


def bind(page: Page) -> None:
    for button in Press:
        page.sends(button.name.lower().replace("_", "-"), button)
    for action, command in (("again", Again), ("rematch", Again)):
        page.sends(action, command())
    page.sends("back", Back())
    last: Element = None

    def click(event: Event) -> None:
        nonlocal last
        target = event.target.closest("[data-do], #my-hand button")
        # The second half of a double tap must not press what has just appeared under the finger.
        if not target or (event.detail > 1 and target != last):
            return
        last = target
        if action := target.getAttribute("data-do"):
            perform(page, action, target)
        else:
            page.send(Tap(parse_card(target.dataset.card)))

    on(document, "click", click)


def perform(page: Page, action: str, button: Element) -> None:
    if button.closest("#menu") or action == "close" or button.hasAttribute("data-closes"):
        button.closest("dialog").close()
    if action != "close":
        page.perform(action)
