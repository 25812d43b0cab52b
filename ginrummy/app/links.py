"""What follows the # in an address, as mail and chat programs pass it on.

They escape it, wrap and quote its lines, add terms of their own, and take in the punctuation
around it.
"""

import re
import reprlib
from collections.abc import Collection, Iterable
from urllib.parse import unquote

MAX_LENGTH = 2000
STRAY = "That link is damaged, or is from a newer version of the game. Ask for it to be sent again."

_LONGEST_ID = 50  # of a place in the help
_ESCAPED_AT_MOST = 3  # times over, by one program after another
_AMPERSAND = r"(?i)&(?:amp;|#0*38;|#x0*26;)+"
_END = r'\||<(?!/?w?br)|">|\]\(|&(?:gt|lt|quot);'  # markup, after which comes the link's label
_NOISE = "</?w?br ?/?>|[\\s+>\\\\\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_BETWEEN_TERMS = r"&|[#?;](?=\W*\w+=)"
_PUNCTUATION = "!\"#'()*,./:;?[]_`{}~-«»“”\u2018’…\u3002\uff0c\uff09"


def word_in(fragment: str, words: Iterable[str]) -> str | None:
    """Which kind of link it is meant to be, whether or not it is sound."""
    named = {name for name, _ in _terms(fragment)}
    return next((word for word in words if word in named), None)


def is_stray(fragment: str) -> bool:
    """For one that no word claims: whether it was meant to open something all the same."""
    terms = {name: value for name, value in _terms(fragment) if not name.startswith("utm_")}
    is_heading = all(value is None and len(name) <= _LONGEST_ID for name, value in terms.items())
    return not is_heading and "join" not in terms


def terms_in(fragment: str, names: Collection[str]) -> dict[str, str]:
    """The values of those names, in lower case. A ValueError says why they can't be trusted."""
    if len(fragment) > MAX_LENGTH:
        raise ValueError(f"It is longer than {MAX_LENGTH} characters.")
    found: dict[str, str] = {}
    for name, value in _terms(fragment):
        if name in names and value:
            if found.setdefault(name, value) != value:
                raise ValueError(f"It gives “{name}” twice, and the two differ.")
        elif value is None or any(_resembles(name, known) for known in names):
            raise ValueError(f"It is cut short or damaged at {reprlib.repr(name)}.")
    return found


def _terms(fragment: str) -> list[tuple[str, str | None]]:
    """Each name, with its value unless it has no equals sign."""
    if not fragment:
        return []  # as at most starts, which then compile no pattern
    text = fragment[:MAX_LENGTH]
    for _ in range(_ESCAPED_AT_MOST):
        text = re.sub(_AMPERSAND, "&", unquote(text))
    text = re.sub(_NOISE, "", re.split(_END, text)[0]).lower()
    parts = (term.strip(_PUNCTUATION).partition("=") for term in re.split(_BETWEEN_TERMS, text))
    return [
        (name, value.replace("=", "").strip(_PUNCTUATION) if equals else None)
        for name, equals, value in parts
        if name
    ]


def _resembles(name: str, known: str) -> bool:
    """Whether it is more likely a known name, cut or mistyped, than a tracker's own."""
    unshared = len(set(name) ^ set(known)) + abs(len(name) - len(known))
    return known in name or (len(name) > 2 and unshared <= 2)
