"""Starts the game: each part of the page binds itself to the one `Page`."""

import gc

from ginrummy.app.controller import Controller
from web import online as link
from web.browser import address as location
from web.browser import tabs
from web.browser import visibility as attention
from web.browser.save_warnings import Keeping
from web.browser.storage import LocalStorage
from web.dialogs import bookmark, friend, statistics
from web.dialogs import deal as checking
from web.dialogs import modal as dialogs
from web.dialogs import score_sheet as sheets
from web.dialogs import settings as options
from web.dialogs.backup import Backups
from web.dom import by_id, now, on
from web.page import Page
from web.table import clicks, keys, sound
from web.table.dragging import Dragging
from web.table.render import UPRIGHT

_PARTS = (
    clicks.bind,
    Dragging,
    keys.bind,
    options.bind,
    sheets.bind,
    checking.bind,
    statistics.bind,  # and the review
    friend.bind,
    link.bind,
    location.bind,
    bookmark.bind,
    sound.bind,
    Keeping,
    Backups,
    dialogs.bind,
    attention.bind,  # last, since it sends the first intent and so paints the first scene
)


async def start() -> None:
    page: Page | None = None

    def lost_to_another_tab() -> None:
        if page and not page.stopped:
            page.stopped = True
            tabs.stand_aside()

    may_play = await tabs.claim(lost_to_another_tab)
    if may_play:
        page = Page(Controller(LocalStorage(), now(), location.fragment()))
        for bind in _PARTS:
            bind(page)
        on(UPRIGHT, "change", lambda _: page.refresh())
    else:
        tabs.stand_aside()
    by_id("table").setAttribute("aria-busy", "false")
    gc.freeze()  # what start-up made is here for good, so collections need not look at it
    gc.enable()  # sitecustomize turned it off
