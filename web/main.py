"""Starts the game: each part of the page binds itself to the one `Page`."""

import gc

from ginrummy.app.controller import Controller
from web import (
    attention,
    bookmark,
    checking,
    clicks,
    dialogs,
    friend,
    keys,
    link,
    location,
    options,
    sheets,
    sound,
    statistics,
    tabs,
)
from web.backups import Backups
from web.dom import by_id, now, on
from web.dragging import Dragging
from web.keeping import Keeping
from web.page import Page
from web.render import UPRIGHT
from web.storage import LocalStorage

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
