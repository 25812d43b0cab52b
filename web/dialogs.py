"""Dialogs, the scene's question, and telling the controller where the player's attention is."""

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from ginrummy.app.intents import Answer, Attend
from ginrummy.app.scene import Scene
from web import focus
from web.dom import Event, by_id, on
from web.page import Page

_AT_TABLE = 0.3  # the share of the table that must be on screen


def show(name: str) -> None:
    dialog = by_id(name)
    if not dialog.open:
        dialog.showModal()
        dialog.querySelector(".body").scrollTop = 0


def bind(page: Page) -> None:
    page.actions["menu"] = lambda: show("menu")
    _bind_question(page)
    _watch_attention(page)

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


def _watch_attention(page: Page) -> None:
    at_table = True

    def report(*_: object) -> None:
        in_dialog = bool(document.querySelector("dialog[open]"))
        page.send(Attend(document.visibilityState == "visible", in_dialog, at_table))

    def scrolled(entries: Event, _: object) -> None:
        nonlocal at_table
        at_table = list(entries)[-1].intersectionRatio >= _AT_TABLE
        report()

    on(document, "visibilitychange", report)
    on(window, "pagehide", report)
    opened = window.MutationObserver.new(create_proxy(report))
    opened.observe(document.body, to_js({"subtree": True, "attributeFilter": ["open"]}))
    in_view = window.IntersectionObserver.new(
        create_proxy(scrolled), to_js({"threshold": _AT_TABLE})
    )
    in_view.observe(by_id("table"))
    report()
