"""The help, below the table."""

from ginrummy.app.modes.guide import PlayForReal, StartGuide
from web.dom import by_id
from web.help import fingerprint, rules
from web.page import Page
from web.table import focus


def bind(page: Page) -> None:
    def guide() -> None:
        page.send(StartGuide())
        by_id("table").scrollIntoView()
        focus.restore(None)

    page.actions["guided-hand"] = guide
    page.sends("real-game", PlayForReal())
    rules.bind(page)
    fingerprint.bind(page)
