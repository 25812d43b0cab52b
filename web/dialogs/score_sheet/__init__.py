"""The score sheet."""

from ginrummy.app.screens.score_sheet import score_sheet
from web.dialogs.modal import show
from web.dom import by_id, table_row
from web.page import Page


def bind(page: Page) -> None:
    def open_dialog() -> None:
        sheet = page.look(score_sheet)
        by_id("sheet-me").textContent, by_id("sheet-them").textContent = sheet.names
        rows = (
            table_row(row.label, row.figures, "sum" if row.is_sum else "") for row in sheet.rows
        )
        by_id("sheet-lines").replaceChildren(*rows)
        by_id("sheet-standing").textContent = sheet.standing
        by_id("sheet-again").hidden = not sheet.is_over
        show("sheet")

    page.actions["sheet"] = open_dialog
