"""A page can't bookmark itself, so the Bookmark button says how to in this browser."""

from pyscript import window

from web.dialogs.modal import show
from web.dom import by_id
from web.page import Page


def bind(page: Page) -> None:
    def explain() -> None:
        by_id("bookmark-how").textContent = _how(window.navigator.userAgent)
        show("bookmarking")

    page.actions["bookmark"] = explain


def _how(browser: str) -> str:
    # An iPad calls itself a Mac, but a Mac has no touch screen.
    if "iPhone" in browser or ("Mac" in browser and window.navigator.maxTouchPoints):
        return "Tap Share, then Add Bookmark or Add to Home Screen."
    if "Android" in browser:
        return "Open the browser’s menu (three dots), then tap the star or Add to Home screen."
    return f"Press {'Command' if 'Mac' in browser else 'Ctrl'}+D to bookmark this page."
