"""Keeps one side's message on every relay, and brings back the friend's."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from math import inf
from typing import Protocol

from ginrummy.engine.view import Phase
from ginrummy.online.relay import MAX_FRAME, Relay, RelayState
from ginrummy.online.side import Side
from ginrummy.records.json_guard import BadRecord

RECEIPT_DELAY = 2.0  # seconds to wait for a move that would carry the receipt anyway
FIRST_REREAD, SLOWEST_REREAD = 30.0, 300.0  # seconds between fresh readings at a quiet table


class Transport(Protocol):
    """Sockets, signatures and encryption. It reports back through the courier's `on_` methods."""

    def connect(self, relay: str, authors: tuple[str, ...]) -> None: ...

    def disconnect(self, relay: str) -> None: ...

    def publish(self, relay: str, text: str, stamp: int) -> None: ...


class Delivery(Enum):
    UNREACHABLE = auto()
    CONNECTING = auto()
    SENDING = auto()
    SENT = auto()  # a relay holds it for the friend
    DELIVERED = auto()


class Courier:
    """Call `tick` after anything happens, and at `next_wakeup`. `now` is Unix time in seconds."""

    def __init__(self, side: Side, transport: Transport) -> None:
        self.side = side
        self._transport = transport
        self._relays = {address: Relay(address) for address in side.invite.relays}
        self._authors = side.authors
        self._message, self._text = side.mine, str(side.mine)
        self._stamp, self._stamped = 0, ""
        self._receipt_due = inf
        self._news: object = None
        self._quiet_since, self._reread_due = -inf, -inf

    @property
    def delivery(self) -> Delivery:
        relays = self._relays.values()
        if all(relay.has_failed for relay in relays):
            return Delivery.UNREACHABLE
        if all(relay.state in (RelayState.CLOSED, RelayState.READING) for relay in relays):
            return Delivery.CONNECTING
        if self.side.is_delivered:
            return Delivery.DELIVERED
        is_held = any(relay.holds == self._text for relay in relays)
        return Delivery.SENT if is_held else Delivery.SENDING

    @property
    def next_wakeup(self) -> float:
        relays = self._relays.values()
        return min(self._receipt_due, self._reread_due, *(relay.due for relay in relays))

    def tick(self, now: float) -> None:
        if self.side.authors != self._authors:
            self._authors = self.side.authors
            self.reconnect(now)
        self._refresh_message(now)
        self._reread_if_quiet(now)
        for relay in self._relays.values():
            if now >= relay.due:
                self._time_up(relay, now)
            is_wanted = self._text not in (relay.holds, relay.awaited)
            if relay.state is RelayState.OPEN and is_wanted and self.side.may_publish:
                self._publish(relay, now)

    def reconnect(self, now: float) -> None:
        """Start afresh, as after sleep or a change of network: a dead socket may look open."""
        for relay in self._relays.values():
            self._transport.disconnect(relay.address)
            relay.pause = 0.0
            self._connect(relay, now)

    def hang_up(self) -> None:
        for address in self._relays:
            self._transport.disconnect(address)

    def on_frame(self, address: str, size: int, now: float) -> bool:
        """Whether a frame is worth opening. Hanging up on a flood loses nothing: relays store."""
        if not self._relays[address].count_frame(now):
            self.on_lost(address, now)
            return False
        return size <= MAX_FRAME

    def on_message(self, address: str, author: str, stamp: int, text: str) -> None:
        relay = self._relays[address]
        if author == self.side.keys.public:
            relay.stamp = max(relay.stamp, stamp)
            if text in (self._text, relay.awaited):
                relay.confirm(text)
        with suppress(BadRecord):
            self.side.receive(author, text)

    def on_stored_read(self, address: str, now: float) -> None:
        if self._relays[address].state in (RelayState.READING, RelayState.REREADING):
            self._relays[address].begin(RelayState.OPEN, now)

    def on_refusal(self, address: str, reason: str, now: float) -> None:
        relay = self._relays[address]
        if relay.state is RelayState.OPEN:
            relay.has_failed = not reason.startswith("rate-limited")
            relay.begin(RelayState.PAUSED, now)

    def on_lost(self, address: str, now: float) -> None:
        self._transport.disconnect(address)
        self._relays[address].has_failed = True
        self._relays[address].begin(RelayState.CLOSED, now)

    def _refresh_message(self, now: float) -> None:
        """News goes out at once. A bare receipt waits, and a friend in mid-turn needs none."""
        latest, game = self.side.mine, self.side.agreement.game
        if latest == self._message:
            return
        if latest != replace(self._message, heard=latest.heard) or now >= self._receipt_due:
            self._message, self._text, self._receipt_due = latest, str(latest), inf
        elif not (game and self.side.agreement.is_in_play and game.round.phase is Phase.DISCARD):
            self._receipt_due = min(self._receipt_due, now + RECEIPT_DELAY)

    def _reread_if_quiet(self, now: float) -> None:
        """A dead socket, or a message not passed on, looks just like a friend who is thinking."""
        if (news := (self._text, self.side.theirs)) != self._news:
            self._news, self._quiet_since, self._reread_due = news, now, now + FIRST_REREAD
        elif now >= self._reread_due:
            self._reread_due = now + min(now - self._quiet_since, SLOWEST_REREAD)
            for relay in self._relays.values():
                if relay.state is RelayState.OPEN:
                    self._transport.disconnect(relay.address)
                    self._connect(relay, now, RelayState.REREADING)

    def _time_up(self, relay: Relay, now: float) -> None:
        if relay.state is RelayState.CLOSED:
            self._connect(relay, now)
        elif relay.state is RelayState.PAUSED:
            relay.begin(RelayState.OPEN, now)
        else:
            self.on_lost(relay.address, now)

    def _connect(self, relay: Relay, now: float, state: RelayState = RelayState.READING) -> None:
        relay.begin(state, now)
        self._transport.connect(relay.address, self._authors)

    def _publish(self, relay: Relay, now: float) -> None:
        # A relay keeps the message with the later stamp, so two in one second must not tie.
        if self._stamped != self._text or self._stamp <= relay.stamp:
            self._stamp = max(int(now), self._stamp + 1, relay.stamp + 1)
            self._stamped = self._text
        relay.expect(self._text, self._stamp, now)
        self._transport.publish(relay.address, self._text, self._stamp)
