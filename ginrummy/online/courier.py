"""Keeps each table's message on its relays, and brings back the friends'."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial
from math import inf
from typing import NamedTuple

from ginrummy.online.clock import Clock
from ginrummy.online.letter import MAX_TABLES, Letter
from ginrummy.online.mailbox import Mailbox
from ginrummy.online.refusals import Trouble
from ginrummy.online.relay import Connect, Relay
from ginrummy.online.shelf import Event, Shelf
from ginrummy.online.side import Side

FIRST_REREAD, SLOWEST_REREAD = 30.0, 300.0  # seconds between fresh readings while all is quiet


class Delivery(Enum):
    STUCK = auto()  # every relay is in trouble
    CONNECTING = auto()
    SENDING = auto()
    SENT = auto()  # a relay holds it for the friend
    DELIVERED = auto()


class Report(NamedTuple):
    """How the post stands for one table."""

    delivery: Delivery = Delivery.CONNECTING
    trouble: Trouble | None = None  # why it is stuck, or else a wrong clock that is got round
    is_checked: bool = False  # whether a relay has said what it holds, so the news is today's
    is_posted: bool = False  # on every relay that works, and at least one
    friend_is_away: bool = False


class Courier:
    """Call `tick` after anything happens, and at `next_wakeup`."""

    def __init__(self, connect: Connect, clock: Clock) -> None:
        self._connect, self._clock = connect, clock
        self._mailboxes: dict[str, Mailbox] = {}  # by topic, the most pressing last
        self._relays: dict[str, Relay] = {}
        self._quiet_since, self._reread_due = -inf, inf

    @property
    def next_wakeup(self) -> float:
        now, mailboxes = self._clock.now(), self._mailboxes.values()
        return min(
            self._reread_due if self._relays else inf,
            *(relay.due for relay in self._relays.values()),
            *(mailbox.receipt_due for mailbox in mailboxes),
            *(due for mailbox in mailboxes if (due := mailbox.away_due) > now),
            inf,
        )

    def watch(self, side: Side) -> None:
        """Serve this table before the others."""
        mailbox = self._mailboxes.pop(side.invite.topic, None)
        if not mailbox or mailbox.side is not side:
            if mailbox:  # another copy of the seat, which has to hear everything again
                self._reconnect(side.invite.relays)
            mailbox = Mailbox(side, self._clock)
            self._note_news()
        self._mailboxes[side.invite.topic] = mailbox

    def drop(self, side: Side) -> None:
        self._mailboxes.pop(side.invite.topic, None)

    def report(self, side: Side) -> Report:
        mailbox = self._mailboxes.get(side.invite.topic)
        shelves = self._shelves(side)
        if not mailbox or not shelves:
            return Report()
        working = [
            (relay, shelf) for relay, shelf in shelves if relay.trouble in (None, Trouble.BUSY)
        ]
        is_checked = any(shelf.is_read for _, shelf in shelves)
        if not working:
            troubles = (relay.trouble for relay, _ in shelves if relay.trouble)
            return Report(Delivery.STUCK, min(troubles, key=lambda each: each.value), is_checked)
        if not any(shelf.is_read for _, shelf in working):
            return Report(is_checked=is_checked)
        text = mailbox.letter.text
        held = [not text or shelf.holds == text for _, shelf in working]
        sent = Delivery.SENT if any(held) else Delivery.SENDING
        delivery = Delivery.DELIVERED if side.is_delivered else sent
        doubt = Trouble.CLOCK if any(relay.doubts_the_date for relay, _ in working) else None
        is_away = delivery is not Delivery.SENDING and self._clock.now() >= mailbox.away_due
        return Report(delivery, doubt, True, all(held), is_away)

    def tick(self) -> None:
        letters: dict[str, dict[str, Letter]] = {}  # by relay, then by topic
        for mailbox in list(self._mailboxes.values())[: -MAX_TABLES - 1 : -1]:
            if mailbox.refresh():
                self._note_news()
            letter = mailbox.letter
            for address in mailbox.side.invite.relays:
                letters.setdefault(address, {})[letter.topic] = letter
        for address in self._relays.keys() - letters:
            self._relays.pop(address).close()
        self._reread_if_quiet()
        for address in letters:
            if address not in self._relays:
                hear = partial(self._hear, address)
                self._relays[address] = Relay(address, self._connect, self._clock, hear)
            self._relays[address].tick(letters[address])
        for mailbox in self._mailboxes.values():
            side = mailbox.side
            dates = [relay.answered for relay, shelf in self._shelves(side) if shelf.is_read]
            if dates and max(dates) != side.dates.checked:
                side.dates = side.dates._replace(checked=max(dates))

    def reconnect(self) -> None:
        """Start afresh at the next tick, as after sleep or a change of network."""
        self._reconnect(self._relays)

    def hang_up(self) -> None:
        self._mailboxes.clear()
        self.tick()

    def _reconnect(self, addresses: Iterable[str]) -> None:
        for address in self._relays.keys() & addresses:
            self._relays[address].reconnect()

    def _shelves(self, side: Side) -> list[tuple[Relay, Shelf]]:
        relays = (self._relays[each] for each in side.invite.relays if each in self._relays)
        topic = side.invite.topic
        return [(relay, relay.shelves[topic]) for relay in relays if topic in relay.shelves]

    def _hear(self, address: str, event: Event) -> None:
        if mailbox := self._mailboxes.get(event.topic):
            mailbox.receive(event, is_stored=self._relays[address].is_reading)

    def _note_news(self) -> None:
        self._quiet_since = self._clock.now()
        self._reread_due = self._quiet_since + FIRST_REREAD

    def _reread_if_quiet(self) -> None:
        """A dead socket, or a message not passed on, looks just like a friend who is thinking."""
        if (now := self._clock.now()) >= self._reread_due:
            self._reread_due = now + min(now - self._quiet_since, SLOWEST_REREAD)
            for relay in self._relays.values():
                relay.reread()
