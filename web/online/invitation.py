"""The dialog that offers a link to the host, and a seat to the guest, until the cards are dealt."""

import asyncio

from pyscript import js_import, window

from ginrummy.app.commands import Resume
from ginrummy.app.modes.online import OnlineSeat, OnlineSession
from ginrummy.app.screens import online_words as link_words
from ginrummy.app.text import rulebook
from ginrummy.app.text.online import obstacle
from ginrummy.online.agreement import HOST
from ginrummy.online.invite import BadInvite, Invite, is_invite
from ginrummy.online.side import Obstacle
from web.dialogs.modal import show
from web.dom import address, by_id, copy, fill_list, on, set_text, share
from web.online.line import Unavailable, new_keys
from web.online.lines import Connection, Lines
from web.page import Page


class InvitationDialog:
    def __init__(self, page: Page, lines: Lines) -> None:
        self._page, self._lines = page, lines
        self._element = by_id("invitation")
        self._invite: Invite | None = None
        link, report = by_id("invite-link"), by_id("invite-report")
        by_id("share-invite").hidden = not hasattr(window.navigator, "share")
        page.actions |= {
            "join": self._join,
            "copy-invite": lambda: copy(link, report),
            "share-invite": lambda: share(link, report),
        }
        lines.listeners.append(self._follow)
        on(self._element, "close", self._closed)
        on(window, "hashchange", lambda _: self._read_address())
        self._read_address()

    def go_to(self, seat: OnlineSeat) -> None:
        """To the table if the cards are dealt, and otherwise to the wait for them."""
        invite = seat.side.invite
        connection = self._lines.connections.get(invite.id)
        if isinstance(seat, OnlineSession):
            _forget_address()
            self._element.close()
            self._page.send(Resume(seat.slot.name))
            return
        # With the link in the address bar, a reload comes back here.
        window.history.replaceState(None, "", invite.fragment)
        if seat.side.seat == HOST:
            self._show("hosting", "Invite a friend", invite)
            by_id("invite-link").value = address() + invite.fragment
            self._drawing = asyncio.ensure_future(_draw_code(by_id("invite-link").value))
        else:
            self._show("joining", link_words.invites_you(invite), invite)
        self._follow(connection or self._lines.open(seat))

    def _closed(self, _: object) -> None:
        if not self._element.open:  # the event comes late, and another invitation may be up
            _forget_address()

    def _read_address(self) -> None:
        if not is_invite(window.location.hash):
            return
        try:
            invite = Invite.parse(window.location.hash)
        except BadInvite as error:
            self._refuse(str(error))
            return
        if seat := self._lines.lobby.find(invite.id):
            self.go_to(seat)
        else:
            by_id("guest-name").value = self._lines.lobby.profile.name
            fill_list(by_id("invite-rules"), rulebook.describe(invite.rules))
            fill_list(by_id("invite-relays"), invite.relays)
            self._show("offer", link_words.invites_you(invite), invite)

    async def _join(self) -> None:
        if not (invite := self._invite):
            return
        self._lines.lobby.remember(by_id("guest-name").value)
        try:
            self.go_to(self._lines.lobby.join(invite, await new_keys()))
        except Unavailable as error:
            self._refuse(str(error))

    def _follow(self, connection: Connection) -> None:
        side = connection.seat.side
        if not self._element.open or side.invite != self._invite:
            return
        if isinstance(connection.seat, OnlineSession):
            self.go_to(connection.seat)
        elif side.obstacle is Obstacle.TABLE_FULL:
            self._refuse(obstacle(side))
        else:
            set_text("invite-state", link_words.wait(side, connection.line.delivery))

    def _refuse(self, reason: str) -> None:
        self._show("refused", "You can’t join this game", None)
        by_id("invite-state").textContent = reason

    def _show(self, step: str, title: str, invite: Invite | None) -> None:
        self._invite = invite
        by_id("invitation-title").textContent = title
        by_id("invite-terms").textContent = link_words.terms(invite) if invite else ""
        by_id("invite-state").textContent = by_id("invite-report").textContent = ""
        for part in self._element.querySelectorAll("[data-steps]"):
            part.hidden = step not in part.dataset.steps.split()
        show("invitation")
        if first_step := self._element.querySelector("[data-steps]:not([hidden]) .primary"):
            first_step.focus()


async def _draw_code(link: str) -> None:
    (script,) = await js_import("./qr.js")
    script.drawCode(by_id("invite-code"), link)


def _forget_address() -> None:
    if is_invite(window.location.hash):
        window.history.replaceState(None, "", address())
