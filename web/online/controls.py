"""At the table: set phrases, resigning, the state of delivery and the tab's title."""

from functools import partial

from pyscript import document

from ginrummy.app.intents import Say
from ginrummy.app.modes.online import OnlineSession
from ginrummy.app.screens import online_words as link_words
from ginrummy.app.screens.online import game_at_table
from ginrummy.online.message import PHRASES
from web.dialogs.modal import show
from web.dom import by_id, make, set_text
from web.online.lines import Lines
from web.page import Page


def bind(page: Page, lines: Lines) -> None:
    for phrase in PHRASES:
        button = make("button", text=phrase)
        button.dataset.do, button.dataset.closes = f"say {phrase}", ""
        by_id("phrases").append(button)
        page.sends(button.dataset.do, Say(phrase))
    page.actions |= {"talk": partial(show, "talking"), "ask-resign": partial(show, "resigning")}
    plain_title = document.title

    def paint_title(*_: object) -> None:
        seats = (connection.seat for connection in lines.connections.values())
        is_my_turn = any(isinstance(seat, OnlineSession) and seat.awaits_me for seat in seats)
        title = f"Your turn · {plain_title}" if is_my_turn else plain_title
        if document.title != title:
            document.title = title

    def paint_delivery(*_: object) -> None:
        session = page.look(game_at_table)
        if session and (connection := lines.connections.get(session.side.invite.id)):
            set_text("delivery", link_words.progress(session, connection.line.delivery))
            set_text("relay-trouble", link_words.trouble(connection.line.delivery))

    page.watch(paint_title)
    page.watch(paint_delivery)
    lines.listeners += [paint_title, paint_delivery]
