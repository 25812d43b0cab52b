"""This hand's moves so far."""

from typing import NamedTuple

from ginrummy.app.room import Room
from ginrummy.app.text import status


class Moves(NamedTuple):
    deal: str
    turns: list[str]


def moves_so_far(room: Room) -> Moves:
    session = room.session
    hand, voice = session.game.round, session.voice
    dealer, upcard = voice.who(hand.deal.dealer), hand.upcard
    dealt = f"{dealer} dealt, and the {upcard.name} turned up." if upcard else f"{dealer} dealt."
    return Moves(dealt, status.turns(session.view.events, voice))
