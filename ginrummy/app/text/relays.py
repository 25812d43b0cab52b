"""What is said about the relays, and about what became of a move."""

from ginrummy.app.text.dates import moment
from ginrummy.app.text.online import friend_of
from ginrummy.online.clock import MINUTE
from ginrummy.online.courier import Delivery, Report
from ginrummy.online.refusals import Trouble
from ginrummy.online.side import Side
from ginrummy.online.trial import Finding

_BRIEFLY = {
    Trouble.CLOCK: "This device’s clock is wrong",
    Trouble.REFUSED: "The relays refuse this game",
    Trouble.FORGETFUL: "The relays aren’t keeping moves",
    Trouble.UNREACHABLE: "No relay can be reached",
}
_IN_FULL = {
    Trouble.CLOCK: "The relays say that this device’s clock is wrong. Check its date and time.",
    Trouble.REFUSED: "The relays refuse this game. If that lasts, start again with other relays.",
    Trouble.FORGETFUL: "The relays aren’t keeping moves. If that lasts, start again with others.",
    Trouble.UNREACHABLE: "No relay can be reached. Check your connection. The game keeps trying.",
}
_FINDINGS = {
    Trouble.CLOCK: "Says that this device’s clock is wrong. Check its date and time.",
    Trouble.REFUSED: "Refused: “{reason}”",
    Trouble.BUSY: "Too busy just now: “{reason}”",
    Trouble.FORGETFUL: "Answers, but didn’t keep the message.",
    Trouble.UNREACHABLE: "Can’t be reached.",
}


def trouble(report: Report) -> str:
    """For the bar."""
    return _BRIEFLY[report.trouble] if report.trouble else ""


def advice(report: Report) -> str:
    """While nothing gets through."""
    return _IN_FULL[report.trouble] if report.trouble and report.delivery is Delivery.STUCK else ""


def age(side: Side, report: Report, today: float) -> str:
    """When the news is from, until a relay has answered."""
    if report.is_checked:
        return ""
    if not side.dates.checked:
        return "Not checked yet."
    return f"As of {moment(side.dates.checked, today)}."


def progress(side: Side, report: Report, today: float) -> str:
    """What became of the player's last move or phrase."""
    agreement, game = side.agreement, side.agreement.game
    has_moved = game and any(event.seat == side.seat for event in game.round.events)
    is_waiting = not side.is_delivered or has_moved or not agreement.is_in_play
    is_stale = not 0 <= today - side.dates.checked < MINUTE
    match report.delivery:
        case _ if side.obstacle:
            return ""
        case Delivery.STUCK:
            return age(side, report, today)
        case Delivery.CONNECTING:
            return f"{age(side, report, today) if is_stale else ''} Connecting…".strip()
        case _ if agreement.awaits(side.seat) or not is_waiting:
            return "Connected"
        case Delivery.SENDING:
            return "Sending…"
        case Delivery.SENT:
            return "Sent, not yet delivered"
        case _:
            return f"Delivered to {friend_of(side)}"


def finding(found: Finding | None) -> str:
    if not found:
        return "Testing…"
    if not found.trouble:
        return "Works."
    if found.works:
        return "Works, but says that this device’s clock is wrong."
    return _FINDINGS[found.trouble].format(reason=found.reason)
