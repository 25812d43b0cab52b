"""An invitation, and the link that carries it."""

import json
import re
from base64 import b32decode, b32encode
from dataclasses import dataclass
from hashlib import sha256
from struct import Struct
from urllib.parse import unquote

from ginrummy.engine.rules import STANDARD, TIMERS, Rules
from ginrummy.online.addresses import parse_relays
from ginrummy.online.keys import derive
from ginrummy.online.message import PROTOCOL
from ginrummy.online.names import tidy_name
from ginrummy.records.games import rules_from_json, rules_to_json
from ginrummy.records.json_guard import BadRecord, field, number, parse_json, reading

SECRET_BYTES = 16
MAX_LINK = 5000

# Every version must keep this envelope, or an older one can't tell "newer" from "damaged".
_ENVELOPE = Struct(">BH4s")  # protocol version, length of the contents, checksum
_KEYS = Struct(f"{SECRET_BYTES}s32s")
_MARKER = re.compile(r"#\s*join\s*=", re.IGNORECASE)

_DAMAGED = "This invite link is cut short or damaged. Ask your friend to send it again."
_NEWER = "This invitation is from a newer version of the game. Update yours, then open it again."
_OLDER = (
    "This invitation is from an older version of the game. "
    "Ask your friend to update, then invite you again."
)


class BadInvite(ValueError):
    """A link that can't be used. The message is a sentence fit for the player."""


@dataclass(frozen=True)
class Invite:
    secret: str
    host_key: str
    host_name: str
    rules: Rules
    timer: int  # seconds for a turn, or 0 for no limit
    relays: tuple[str, ...]

    @property
    def topic(self) -> str:
        """The name under which relays keep this table's messages."""
        return derive(self.secret, "topic")

    @property
    def id(self) -> str:
        """Tells this table from the others on a device."""
        return self.topic[:16]

    @property
    def cipher_key(self) -> str:
        return derive(self.secret, "cipher")

    @property
    def fragment(self) -> str:
        """Only letters and digits follow the marker: chat apps read `_` and `-` as markup."""
        usual = rules_to_json(STANDARD).items()
        terms = {
            "name": self.host_name,
            "rules": dict(rule for rule in rules_to_json(self.rules).items() if rule not in usual),
            "timer": self.timer,
            "relays": " ".join(self.relays),
        }
        text = json.dumps(terms, separators=(",", ":"), ensure_ascii=False)
        return wrap(bytes.fromhex(self.secret + self.host_key) + text.encode())

    @classmethod
    def parse(cls, link: str) -> "Invite":
        """Read a link, even one that was wrapped, escaped, recased or given a tail on its way."""
        contents = _unwrap(link)
        try:
            with reading():
                return cls._from_bytes(contents)
        except BadRecord as error:
            raise BadInvite(_DAMAGED) from error

    @classmethod
    def _from_bytes(cls, contents: bytes) -> "Invite":
        terms = parse_json(contents[_KEYS.size :].decode())
        secret, host_key = _KEYS.unpack_from(contents)
        timer = number(terms, "timer")
        if timer not in TIMERS:
            raise BadRecord("Its timer is not one that the game offers.")
        return cls(
            secret.hex(),
            host_key.hex(),
            tidy_name(field(terms, "name", str)),
            rules_from_json(rules_to_json(STANDARD) | field(terms, "rules", dict)),
            timer,
            parse_relays(field(terms, "relays", str)),
        )


def is_invite(link: str) -> bool:
    """Whether the link is meant as an invitation, be it sound or not."""
    return bool(_MARKER.search(unquote(link[:MAX_LINK])))


def wrap(contents: bytes, protocol: int = PROTOCOL) -> str:
    envelope = _ENVELOPE.pack(protocol, len(contents), _checksum(protocol, contents))
    return "#join=" + b32encode(envelope + contents).decode().rstrip("=").lower()


def _unwrap(link: str) -> bytes:
    *before, code = _MARKER.split(unquote(link[:MAX_LINK]), maxsplit=1)
    if not before:
        raise BadInvite("This is not an invite link.")
    digits = re.sub("[^A-Z2-7]", "", code.upper())
    data = b32decode(digits + "A" * (-len(digits) % 8)).ljust(_ENVELOPE.size)
    protocol, length, checksum = _ENVELOPE.unpack_from(data)
    contents = data[_ENVELOPE.size :][:length]
    if checksum != _checksum(protocol, contents):
        raise BadInvite(_DAMAGED)
    if protocol != PROTOCOL:
        raise BadInvite(_NEWER if protocol > PROTOCOL else _OLDER)
    return contents


def _checksum(protocol: int, contents: bytes) -> bytes:
    return sha256(bytes([protocol]) + contents).digest()[:4]
