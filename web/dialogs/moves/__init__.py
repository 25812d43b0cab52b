"""The list of this hand's moves."""

from ginrummy.app.screens.moves import moves_so_far
from web.dialogs.modal import show
from web.dom import by_id, fill_list
from web.page import Page


def bind(page: Page) -> None:
    def open_dialog() -> None:
        moves = page.look(moves_so_far)
        by_id("moves-start").textContent = moves.deal
        fill_list(by_id("moves-list"), moves.turns)
        show("moves")

    page.actions["moves"] = open_dialog
