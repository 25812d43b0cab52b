"""What follows the # in an address."""

from collections.abc import Iterable


def word_in(fragment: str, words: Iterable[str]) -> str | None:
    """Which kind of link it is meant to be, whether or not it is sound."""
    named = [part.strip().lower() for part in fragment.split("&")]
    return next((word for word in words if any(p.startswith(f"{word}=") for p in named)), None)
