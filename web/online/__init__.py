"""Play by link, in the page."""

from web.online import controls
from web.online.hosting import Hosting
from web.online.invitation import InvitationDialog
from web.online.lines import Lines
from web.online.listing import Listing
from web.page import Page


def bind(page: Page) -> None:
    lines = Lines(page)
    dialog = InvitationDialog(page, lines)
    Hosting(page, lines, dialog)
    Listing(page, lines, dialog)
    controls.bind(page, lines)
