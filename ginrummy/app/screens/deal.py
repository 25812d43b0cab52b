"""The deck's fingerprint during a hand, and what is behind it afterwards."""

from typing import NamedTuple

from ginrummy.app.modes.deal_links import fragment_for
from ginrummy.app.room import Room
from ginrummy.engine.notation import write


class Reveal(NamedTuple):
    salt: str = ""
    order: str = ""
    proof: str = ""
    fragment: str = ""  # of a link to this deal
    matches: bool = False


class DealCheck(NamedTuple):
    fingerprint: str  # none, for a deal that was set and not shuffled
    reveal: Reveal | None  # once the hand is over
    swap_label: str


def deal_check(room: Room) -> DealCheck:
    session = room.session
    hand, deal = session.game.round, session.game.round.deal
    offered, reveal = session.seal() if deal.salt else "", None
    if hand.is_over:
        fragment = fragment_for(hand, session.seat, room.level)
        matches = deal.fingerprint == offered
        reveal = Reveal(deal.salt, write(deal.cards), deal.proof, fragment, matches)
    swap = "Play Walter’s cards" if session.walters_level else "Play the other cards"
    return DealCheck(offered, reveal, swap)
