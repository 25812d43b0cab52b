"""Deal links in the address bar."""

from pyscript import window

from ginrummy.app.intents import OpenLink
from ginrummy.app.modes.deal_links import is_deal_link
from ginrummy.app.modes.practice import PracticeSession
from web.dom import address, by_id, on
from web.page import Page


def fragment() -> str:
    return str(window.location.hash).removeprefix("#")


def bind(page: Page) -> None:
    painted = page.controller.session

    def paint(*_: object) -> None:
        nonlocal painted
        session, problem = page.controller.session, page.controller.link_problem
        if by_id("link-problem-text").textContent != problem:
            by_id("link-problem").hidden, by_id("link-problem-text").textContent = (
                not problem,
                problem,
            )
        from_link = isinstance(session, PracticeSession) and session.link
        if session is not painted and not from_link and not problem:
            forget_link()
        painted = session

    def forget_link() -> None:
        if is_deal_link(fragment()):
            window.history.replaceState(None, "", address())

    def dismiss() -> None:
        forget_link()
        page.send(OpenLink(""))

    on(window, "hashchange", lambda _: page.send(OpenLink(fragment())))
    page.watchers.append(paint)
    page.actions["dismiss-link"] = dismiss
