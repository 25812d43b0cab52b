"""Test relays: each is given a small event, and then asked for it over a new socket."""

import secrets
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from ginrummy.online.clock import Clock
from ginrummy.online.keys import Keys
from ginrummy.online.letter import Letter
from ginrummy.online.refusals import Trouble, may_be_the_stamp
from ginrummy.online.relay import Connect, Relay


class Finding(NamedTuple):
    trouble: Trouble | None = None
    reason: str = ""  # for a refusal, in the relay's own words
    works: bool = False  # it may do so in spite of a wrong clock


class Trial:
    """Call `tick` after anything happens, and at `next_wakeup`, until that is never."""

    def __init__(
        self, addresses: Iterable[str], keys: Keys, connect: Connect, clock: Clock
    ) -> None:
        self.findings: dict[str, Finding | None] = dict.fromkeys(addresses)
        self._letter = Letter(secrets.token_hex(32), secrets.token_hex(32), keys, "", "test")
        self._relays = [Relay(each, connect, clock, hear=lambda _: None) for each in self.findings]
        self._asked_back: set[str] = set()

    @property
    def next_wakeup(self) -> float:
        return min((relay.due for relay in self._relays), default=inf)

    def tick(self) -> None:
        for relay in list(self._relays):
            letter = self._letter
            if relay.address not in self._asked_back and self._holds_it(relay):
                self._asked_back.add(relay.address)
                relay.reconnect()
            if relay.address in self._asked_back:
                letter = letter._replace(text="")
            relay.tick({letter.topic: letter})
            if finding := self._finding(relay):
                self.findings[relay.address] = finding
                self._relays.remove(relay)
                relay.close()

    def stop(self) -> None:
        while self._relays:
            self._relays.pop().close()

    def _holds_it(self, relay: Relay) -> bool:
        return any(shelf.holds == self._letter.text for shelf in relay.shelves.values())

    def _finding(self, relay: Relay) -> Finding | None:
        if relay.trouble:
            is_guessing = may_be_the_stamp(relay.reason) and relay.calendar.has_untried_dates
            is_refusal = relay.trouble in (Trouble.CLOCK, Trouble.REFUSED)
            return None if is_refusal and is_guessing else Finding(relay.trouble, relay.reason)
        if relay.address not in self._asked_back or relay.is_reading:
            return None
        if not self._holds_it(relay):
            return Finding(Trouble.FORGETFUL)
        return Finding(Trouble.CLOCK if relay.doubts_the_date else None, works=True)
