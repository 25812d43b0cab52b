"""Opening and closing dialogs."""

from pyscript import document

from web.dom import Event, by_id, on
from web.page import Page
from web.table import focus


def show(name: str) -> None:
    dialog = by_id(name)
    if not dialog.open:
        dialog.showModal()
        dialog.scrollTop = dialog.querySelector(".body").scrollTop = 0


def bind(page: Page) -> None:
    def closed(_: Event) -> None:
        if document.activeElement == document.body and not document.querySelector("dialog[open]"):
            focus.restore(None)

    for dialog in document.querySelectorAll("dialog"):
        on(dialog, "close", closed)
