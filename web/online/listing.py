"""The ways back to a link game: the list in "Play a friend", and a notice when one is waiting."""

from ginrummy.app.commands import Resume
from ginrummy.app.modes.online import OnlineSeat, OnlineSession
from ginrummy.app.screens import online_words as link_words
from ginrummy.app.screens.online import game_at_table
from web.dialogs.modal import show
from web.dom import Element, Event, by_id, on
from web.online.invitation import InvitationDialog
from web.online.lines import Connection, Lines
from web.page import Page


class Listing:
    def __init__(self, page: Page, lines: Lines, dialog: InvitationDialog) -> None:
        self._page, self._lines, self._dialog = page, lines, dialog
        self._notice = by_id("link-news")
        self._announced: set[str] = set()
        self._doomed = ""  # the table that the player is asked about removing
        page.actions |= {
            "open-link-game": lambda: self._open(self._notice.dataset.table),
            "put-off-link-game": self._hide_notice,
            "remove-link-game": self._remove,
        }
        on(by_id("friend"), "opening", lambda _: self._fill())
        lines.listeners.append(self._announce)
        on(by_id("link-game-list"), "click", self._click)
        if not by_id("invitation").open:
            self._remind()

    def _fill(self) -> None:
        seats = self._lines.lobby.seats()
        by_id("link-games").hidden = not seats
        by_id("link-game-list").replaceChildren(*map(_row, seats))

    def _click(self, event: Event) -> None:
        if not (button := event.target.closest("button")):
            return
        table_id = button.parentElement.dataset.table
        if button.matches(".open"):
            by_id("friend").close()
            self._open(table_id)
        else:
            self._doomed = table_id
            show("removing")

    def _open(self, table_id: str) -> None:
        self._hide_notice()
        if seat := self._lines.lobby.find(table_id):
            self._dialog.go_to(seat)

    def _remove(self) -> None:
        if seat := self._lines.lobby.find(self._doomed):
            if self._is_at_table(seat):
                self._page.send(Resume("walter"))
            self._lines.close(self._doomed)
            self._lines.lobby.forget(seat)
        self._hide_notice()
        self._fill()

    def _remind(self) -> None:
        """Nothing connects unasked, so a friend may have answered an invitation unheard."""
        for seat in self._lines.lobby.invitations():
            title, _ = link_words.summary(seat)
            self._show_notice(seat, f"{title} to a game by link is still open.")

    def _announce(self, connection: Connection) -> None:
        seat = connection.seat
        is_away = not self._is_at_table(seat)
        if not (isinstance(seat, OnlineSession) and seat.awaits_me and is_away):
            self._announced.discard(seat.slot.name)
            if self._notice.dataset.table == seat.side.invite.id:
                self._hide_notice()
        elif seat.slot.name not in self._announced:
            self._announced.add(seat.slot.name)
            self._show_notice(seat, f"{seat.friend} is waiting for you.")

    def _is_at_table(self, seat: OnlineSeat) -> bool:
        session = self._page.look(game_at_table)
        return bool(session and session.slot == seat.slot)

    def _show_notice(self, seat: OnlineSeat, words: str) -> None:
        self._notice.hidden, self._notice.dataset.table = False, seat.side.invite.id
        by_id("link-news-text").textContent = words

    def _hide_notice(self) -> None:
        self._notice.hidden = True


def _row(seat: OnlineSeat) -> Element:
    row = by_id("link-game").content.firstElementChild.cloneNode(True)
    title, standing = link_words.summary(seat)
    row.dataset.table = seat.side.invite.id
    row.querySelector("b").textContent, row.querySelector("span").textContent = title, standing
    row.lastElementChild.setAttribute("aria-label", f"Remove {title}")
    return row
