"""Players' names, made safe to show."""

import unicodedata

MAX_NAME = 20

_JOINERS = "\u200c\u200d"  # invisible, but Persian words and some emoji need them


def tidy_name(typed: str) -> str:
    """One short line, with nothing in it that could hide or reverse the text around it."""
    words = " ".join(unicodedata.normalize("NFC", typed[: 10 * MAX_NAME]).split())
    visible = "".join(
        letter
        for letter in words
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(visible.split())[:MAX_NAME].strip(f" {_JOINERS}")
