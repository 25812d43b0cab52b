"""Opening and closing dialogs, the scene's question among them."""

from pyscript import document

from ginrummy.app.intents import Answer
from ginrummy.app.scene import Scene
from web.dom import Event, by_id, on
from web.page import Page
from web.table import focus


def show(name: str) -> None:
    dialog = by_id(name)
    if not dialog.open:
        dialog.showModal()
        dialog.querySelector(".body").scrollTop = 0


def bind(page: Page) -> None:
    page.actions["menu"] = lambda: show("menu")
    _bind_question(page)

    def closed(_: Event) -> None:
        if document.activeElement == document.body and not document.querySelector("dialog[open]"):
            focus.restore(None)

    for dialog in document.querySelectorAll("dialog"):
        on(dialog, "close", closed)


def _bind_question(page: Page) -> None:
    def paint(scene: Scene, last: Scene | None) -> None:
        if last and scene.question == last.question:
            return
        if scene.question:
            for part in ("title", "text", "yes", "no"):
                by_id(f"question-{part}").textContent = getattr(scene.question, part)
            show("question")
        else:
            by_id("question").close()

    page.watchers.append(paint)
    page.sends("yes", Answer(yes=True))
    page.sends("no", Answer(yes=False))

    def dismissed(_: Event) -> None:
        if not by_id("question").open and page.controller.scene().question:
            page.send(Answer(yes=False))

    on(by_id("question"), "close", dismissed)
