"""Talking about two seats, one of which may be "you"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Sentence(NamedTuple):
    """A whole sentence about a seat. `{name}` is its name, and `{other}` the other's."""

    you: str
    named: str


@dataclass(frozen=True)
class Voice:
    names: tuple[str, str]
    you: int | None

    def tell(self, sentence: Sentence, seat: int, **values: object) -> str:
        template = sentence.you if seat == self.you else sentence.named
        return template.format(name=self.names[seat], other=self.names[1 - seat], **values)

    def who(self, seat: int) -> str:
        """To start a sentence with."""
        return "You" if seat == self.you else self.names[seat]

    def whom(self, seat: int) -> str:
        """Within a sentence."""
        return "you" if seat == self.you else self.names[seat]


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"
