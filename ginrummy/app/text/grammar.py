"""Grammar for talking about two seats, one of which may be "you"."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Voice:
    names: tuple[str, str]
    you: int | None

    def who(self, seat: int) -> str:
        """To start a sentence with."""
        return "You" if seat == self.you else self.names[seat]

    def whom(self, seat: int) -> str:
        """Within a sentence."""
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}’s"

    def verb(self, seat: int, verb: str) -> str:
        """The present tense of "knock" or "lay off"."""
        first, space, rest = verb.partition(" ")
        ending = "es" if first == "go" else "s"
        return verb if seat == self.you else f"{first}{ending}{space}{rest}"

    def does(self, seat: int, verb: str) -> str:
        return f"{self.who(seat)} {self.verb(seat, verb)}"


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"
