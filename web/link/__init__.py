"""Play by link, in the page."""

from web.link import controls
from web.link.hosting import Hosting
from web.link.invitation import InvitationDialog
from web.link.lines import Lines
from web.link.listing import Listing
from web.page import Page


def bind(page: Page) -> None:
    lines = Lines(page)
    dialog = InvitationDialog(page, lines)
    Hosting(page, lines, dialog)
    Listing(page, lines, dialog)
    controls.bind(page, lines)
