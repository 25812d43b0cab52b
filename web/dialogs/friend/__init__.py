"""The "Play a friend" dialog, and its half for two people at one device."""

from pyscript import window

from ginrummy.app.intents import Resume, ShareDevice
from web.dialogs.modal import show
from web.dom import by_id
from web.page import Page


def bind(page: Page) -> None:
    def open_dialog() -> None:
        controller = page.controller
        saved = controller.saves.read("device")
        resume = by_id("resume-device")
        resume.hidden = not saved or saved.is_over or controller.session.slot == "device"
        if saved:
            resume.textContent = f"Carry on: {saved.names[0]} and {saved.names[1]}"
        by_id("friend").dispatchEvent(window.Event.new("opening"))  # for its other half
        show("friend")

    def start() -> None:
        names = by_id("first-name").value, by_id("second-name").value
        page.send(ShareDevice(names, int(by_id("device-timer").value)))

    page.actions |= {"friend": open_dialog, "share-device": start}
    page.sends("resume-device", Resume("device"))
