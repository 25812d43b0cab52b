"""What is said about a link game: its terms, who is waiting for whom, and the relays."""

from dataclasses import replace

from ginrummy.app.modes.online import Invitation, OnlineSeat, OnlineSession
from ginrummy.app.text import showdown
from ginrummy.app.text.online import obstacle
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.online.agreement import HOST
from ginrummy.online.courier import Delivery
from ginrummy.online.invite import Invite
from ginrummy.online.side import Side

_UNREACHABLE = "No relay can be reached"


def invites_you(invite: Invite) -> str:
    return f"{invite.host_name or 'A friend'} invites you to play"


def terms(invite: Invite) -> str:
    timer = f"{invite.timer} seconds a turn" if invite.timer else "No turn timer"
    return f"{_rules_name(invite.rules)} rules, to {invite.rules.target} points. {timer}."


def wait(side: Side, delivery: Delivery) -> str:
    """How the wait for the first deal stands."""
    if side.obstacle:
        return obstacle(side)
    if delivery is Delivery.UNREACHABLE:
        return f"{_UNREACHABLE}. Check your connection. The game keeps trying."
    if delivery in (Delivery.CONNECTING, Delivery.SENDING):
        return "Connecting…"
    if side.seat != HOST:
        return f"Waiting for {side.friend_name or 'your friend'} to open the game…"
    if side.theirs:
        return f"{side.friend_name or 'Your friend'} has joined. Waiting to hear back…"
    return "Waiting for your friend to join…"


def trouble(delivery: Delivery) -> str:
    return _UNREACHABLE if delivery is Delivery.UNREACHABLE else ""


def progress(session: OnlineSession, delivery: Delivery) -> str:
    """What became of the player's last move."""
    hand = session.game.round
    has_moved = any(event.seat == session.seat for event in hand.events)
    if session.side.obstacle or delivery is Delivery.UNREACHABLE:
        return ""
    match delivery:
        case Delivery.CONNECTING:
            return "Connecting…"
        case _ if session.awaits_me or not (has_moved or session.is_over):
            return "Connected"
        case Delivery.SENDING:
            return "Sending…"
        case Delivery.SENT:
            return "Sent, not yet delivered"
        case _:
            return f"Delivered to {session.friend}"


def summary(seat: OnlineSeat) -> tuple[str, str]:
    """A title and a line for the list of link games."""
    if isinstance(seat, Invitation):
        host = seat.side.invite.host_name or "A friend"
        title = "Your invitation" if seat.side.seat == HOST else f"{host}’s invitation"
        return title, f"Not started. {terms(seat.side.invite)}"
    standing = showdown.standing(seat.game, seat.voice, seat.resigned)
    if seat.is_over:
        return f"Game with {seat.friend}", f"{standing} {seat.readiness}".strip()
    turn = "Your turn." if seat.awaits_me else f"{seat.friend}’s turn."
    return f"Game with {seat.friend}", f"{turn} {standing}"


def _rules_name(rules: Rules) -> str:
    """The preset that these are, apart from their length."""
    same = (name for name, each in PRESETS.items() if replace(each, target=rules.target) == rules)
    return next(same, "house").capitalize()
