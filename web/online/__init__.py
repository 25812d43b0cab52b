"""Play by link, in the page."""

from web.online import phrases
from web.online.connection import Connection
from web.online.hosting import Hosting
from web.online.invitation import InvitationDialog
from web.online.listing import Listing
from web.online.news import NewsDesk
from web.page import Page


def bind(page: Page) -> None:
    connection = Connection(page)
    dialog = InvitationDialog(page, connection)
    Hosting(page, connection, dialog)
    Listing(page, connection, dialog)
    NewsDesk(page, connection, dialog)
    phrases.bind(page)
