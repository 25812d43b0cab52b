"""The score sheet and the list of this hand's moves."""

from ginrummy.app.modes.session import Session
from ginrummy.app.screens.score_sheet import score_sheet, standing
from ginrummy.app.text import status as words
from ginrummy.engine.deal import other
from web.dialogs.modal import show
from web.dom import by_id, fill_list, table_row
from web.page import Page


def bind(page: Page) -> None:
    page.actions["sheet"] = lambda: _show_sheet(page.controller.session)
    page.actions["moves"] = lambda: _show_moves(page.controller.session)


def _show_sheet(session: Session) -> None:
    seats = (session.seat, other(session.seat))
    for column, seat in zip(("sheet-me", "sheet-them"), seats, strict=True):
        by_id(column).textContent = session.voice.names[seat]
    rows = (
        table_row(line.label, (line.figures[seat] for seat in seats), "sum" if line.is_sum else "")
        for line in score_sheet(session)
    )
    by_id("sheet-lines").replaceChildren(*rows)
    by_id("sheet-standing").textContent = standing(session)
    by_id("sheet-again").hidden = not session.is_over
    show("sheet")


def _show_moves(session: Session) -> None:
    hand, voice = session.game.round, session.voice
    dealer = voice.who(hand.deal.dealer)
    by_id("moves-start").textContent = f"{dealer} dealt, and the {hand.deal.upcard.name} turned up."
    fill_list(by_id("moves-list"), words.turns(session.view.events, voice))
    show("moves")
