"""The help, below the table."""

from ginrummy.app.modes.guide import StartGuide
from web.page import Page


def bind(page: Page) -> None:
    page.sends("guided-hand", StartGuide())
