"""Talking about two seats, one of which may be "you"."""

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


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"
