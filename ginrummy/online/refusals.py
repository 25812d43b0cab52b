"""Why a relay isn't working."""

import re
from enum import Enum, auto


class Trouble(Enum):
    """The one that a player can do most about comes first."""

    CLOCK = auto()  # it turns down this device's date
    REFUSED = auto()
    BUSY = auto()  # it asks for fewer messages, and will take this one soon
    FORGETFUL = auto()  # it answers, and doesn't give the message back
    UNREACHABLE = auto()


# NIP-01 has no code for a bad date, and each relay program has words of its own for it. They only
# choose the advice: other stamps are tried after any `invalid:`, however it goes on.
_ABOUT_THE_DATE = re.compile(
    r"created.at|\b(?:future|too old|expired|date|timestamp|clock)\b", re.IGNORECASE
)


def trouble_in(reason: str) -> Trouble:
    """What the reason in an OK or a CLOSED frame comes to."""
    match reason.partition(":")[0]:
        case "rate-limited":
            return Trouble.BUSY
        case "pow" | "restricted" | "auth-required" | "mute":
            return Trouble.REFUSED
        case _:
            return Trouble.CLOCK if _ABOUT_THE_DATE.search(reason) else Trouble.REFUSED


def may_be_the_stamp(reason: str) -> bool:
    return reason.startswith("invalid:") or trouble_in(reason) is Trouble.CLOCK
