"""Check the deal: the deck's fingerprint during a hand, and what is behind it afterwards."""

from ginrummy.app.modes.deal_links import fragment_for
from ginrummy.app.modes.walter import WalterSession
from ginrummy.engine.notation import write
from web.dialogs.modal import show
from web.dom import address, by_id, copy, share
from web.page import Page


def bind(page: Page) -> None:
    def check() -> None:
        session = page.controller.session
        hand, deal = session.game.round, session.game.round.deal
        offered = session.seal() if deal.salt else ""
        by_id("fingerprint").value = offered
        by_id("deal-shuffled").hidden, by_id("deal-set").hidden = not offered, bool(offered)
        by_id("deal-during").hidden, by_id("deal-after").hidden = hand.is_over, not hand.is_over
        by_id("deal-proof").hidden = not (offered and hand.is_over)
        shown = {"deal-salt": "", "deal-order": "", "deal-line": "", "deal-link": ""}
        if hand.is_over:
            link = address(fragment_for(hand, session.seat, page.controller.level))
            shown = dict(zip(shown, (deal.salt, write(deal.cards), deal.proof, link), strict=True))
            matches = deal.fingerprint == offered
            by_id("deal-matches").hidden, by_id("deal-differs").hidden = not matches, matches
        for name, text in shown.items():
            by_id(name).value = text
        against_walter = isinstance(session, WalterSession)
        by_id(
            "swap-seats"
        ).textContent = f"Play {'Walter’s' if against_walter else 'the other'} cards"
        by_id("deal-report").textContent = ""
        show("deal")

    page.actions |= {
        "check-deal": check,
        "share-deal": lambda: share(by_id("deal-link"), by_id("deal-report")),
        "copy-proof": lambda: copy(by_id("deal-line"), by_id("deal-report")),
    }
