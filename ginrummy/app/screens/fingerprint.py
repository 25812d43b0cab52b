"""The deck's fingerprint during a hand, and the way to check it afterwards."""

from typing import NamedTuple

from ginrummy.app.room import Room


class DeckCheck(NamedTuple):
    fingerprint: str  # as noted at the deal; none for a deck that was set and not shuffled
    matches: bool | None  # None until the hand is over
    command: str  # prints the fingerprint of this hand once it is over, or of the one before


def deck_check(room: Room) -> DeckCheck:
    session = room.session
    hand, rounds = session.game.round, session.game.rounds
    if not hand.deal.salt:
        return DeckCheck("", None, "")
    noted = session.seal()
    shown = next((each.deal for each in reversed(rounds) if each.is_over), None)
    return DeckCheck(
        noted,
        hand.deal.fingerprint == noted if hand.is_over else None,
        f"printf %s '{shown.proof}' | shasum -a 256" if shown else "",
    )
