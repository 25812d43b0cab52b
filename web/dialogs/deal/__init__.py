"""Check the deal: the deck's fingerprint during a hand, and what is behind it afterwards."""

from ginrummy.app.modes.practice import SwapSeats
from ginrummy.app.screens.deal import Reveal, deal_check
from web.dialogs.modal import show
from web.dom import address, by_id, copy, share
from web.page import Page


def bind(page: Page) -> None:
    def check() -> None:
        offered, reveal, swap_label = page.look(deal_check)
        by_id("fingerprint").value, by_id("swap-seats").textContent = offered, swap_label
        by_id("deal-shuffled").hidden, by_id("deal-set").hidden = not offered, bool(offered)
        by_id("deal-during").hidden, by_id("deal-after").hidden = bool(reveal), not reveal
        by_id("deal-proof").hidden = not (offered and reveal)
        salt, order, proof, fragment, matches = reveal or Reveal()
        by_id("deal-matches").hidden, by_id("deal-differs").hidden = not matches, matches
        by_id("deal-salt").value, by_id("deal-order").value = salt, order
        by_id("deal-line").value, by_id("deal-link").value = proof, fragment and address(fragment)
        by_id("deal-report").textContent = ""
        show("deal")

    page.sends("swap-seats", SwapSeats())
    page.actions |= {
        "check-deal": check,
        "share-deal": lambda: share(by_id("deal-link"), by_id("deal-report")),
        "copy-proof": lambda: copy(by_id("deal-line"), by_id("deal-report")),
    }
