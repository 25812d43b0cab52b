"""Today's deal: its part of the chooser, the calendar, and a day's result."""

from web.dialogs.daily.calendar import Calendar
from web.dialogs.daily.result import ResultDialog
from web.page import Page


def bind(page: Page) -> None:
    Calendar(page, ResultDialog(page))
