"""The one message that a seat keeps on the relays. Each version of it replaces the last."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.online.keys import hex_field
from ginrummy.online.log import MAX_COUNT, Log
from ginrummy.online.names import tidy_name
from ginrummy.records.json_guard import BadRecord, Json, field, number, parse_json

PROTOCOL = 1
MAX_MESSAGE = 24_000  # characters; the longest hand that the rules allow takes about 14,000

PHRASES = (
    "Hello!",
    "Good luck!",
    "Well played.",
    "Thank you.",
    "Oh no!",
    "Back in a moment.",
    "Let’s go on later.",
    "Good game!",
)


class OtherProtocol(BadRecord):
    """A message from another version of the game."""

    def __init__(self, protocol: int) -> None:
        self.is_newer = protocol > PROTOCOL
        super().__init__(f"It is in version {protocol} of the protocol, not {PROTOCOL}.")


class Remark(NamedTuple):
    """The last thing a player said. Its number tells a phrase said again from one heard again."""

    number: int = 0
    phrase: str = ""

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, data: object) -> "Remark":
        phrase = field(data, "phrase", str)
        if phrase and phrase not in PHRASES:
            raise BadRecord("Its 'phrase' is not one of the set phrases.")
        return cls(number(data, "number", MAX_COUNT), phrase)


@dataclass(frozen=True)
class Message:
    name: str
    friend: str  # the public key of the other seat; from the host, this is the acceptance
    log: Log
    heard: int  # how many entries of the other seat's log have arrived
    remark: Remark

    def __str__(self) -> str:
        return json.dumps({"protocol": PROTOCOL, **self.to_json()}, separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> "Message":
        data = parse_json(text, MAX_MESSAGE)
        if (protocol := number(data, "protocol")) != PROTOCOL:
            raise OtherProtocol(protocol)
        return cls.from_json(data)

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "friend": self.friend,
            "log": self.log.to_json(),
            "heard": self.heard,
            "remark": self.remark.to_json(),
        }

    @classmethod
    def from_json(cls, data: object) -> "Message":
        return cls(
            tidy_name(field(data, "name", str)),
            hex_field(data, "friend", optional=True),
            Log.from_json(field(data, "log", dict)),
            number(data, "heard", MAX_COUNT),
            Remark.from_json(field(data, "remark", dict)),
        )
