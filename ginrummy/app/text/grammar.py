"""Whole sentences, in a form for "you" and for a name, or for one and for many."""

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

    def wording(self, sentence: Sentence, seat: int) -> str:
        return sentence.you if seat == self.you else sentence.named

    def tell(self, sentence: Sentence, seat: int, **values: object) -> str:
        template = self.wording(sentence, seat)
        return template.format(name=self.names[seat], other=self.names[1 - seat], **values)


class Plural(NamedTuple):
    """A whole sentence about one thing, or about `{number}` of them."""

    one: str
    many: str

    def of(self, number: int, **values: object) -> str:
        return (self.one if number == 1 else self.many).format(number=number, **values)


def signed(points: float) -> str:
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"
