"""One relay, over one socket for all tables: what it holds, what to send it, and when to retry."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from math import inf
from typing import Protocol

from ginrummy.online.clock import Clock
from ginrummy.online.letter import Letter
from ginrummy.online.refusals import Trouble, may_be_the_stamp, trouble_in
from ginrummy.online.shelf import Event, Shelf
from ginrummy.online.stamps import LIFETIME, Calendar

PATIENCE = 10.0  # seconds for a relay to answer
SHORTEST_PAUSE, LONGEST_PAUSE = 1.0, 30.0
MAX_FRAME = 40_000  # characters: the longest message, encrypted and signed
MAX_FRAMES, FRAMES_A_TABLE, FRAME_WINDOW = 50, 6, 2.0  # so many frames in so many seconds
MOST_IN_FLIGHT = 4  # messages sent and not yet read back
_LONGEST_REASON = 120


class Socket(Protocol):
    """Signatures, encryption and the wire. It reports back through the relay's `on_` methods."""

    def subscribe(self, letters: Collection[Letter]) -> None:
        """Listen for these tables, in place of any before."""

    def publish(self, letter: Letter, stamp: int, expiry: int) -> None: ...

    def close(self) -> None: ...


Connect = Callable[["Relay"], Socket]


class _State(Enum):
    CLOSED = auto()
    READING = auto()  # what the relay has stored, which comes before anything is sent to it
    OPEN = auto()
    PAUSED = auto()  # still listening, after the relay turned a message down


class Relay:
    def __init__(
        self, address: str, connect: Connect, clock: Clock, hear: Callable[[Event], None]
    ) -> None:
        self.address = address
        self.shelves: dict[str, Shelf] = {}  # by topic
        self.trouble: Trouble | None = None  # until it has given a message back
        self.reason = ""  # for a refusal, in the relay's own words
        self.calendar = Calendar(clock)
        self.answered = 0  # the date when it last sent anything
        self.due = -inf  # when the pause ends, or patience does
        self._connect, self._clock, self._hear = connect, clock, hear
        self._socket: Socket | None = None
        self._state, self._pause = _State.CLOSED, 0.0
        self._subscribed: dict[str, str] = {}  # topic: friend
        self._frames, self._counting_since = 0, -inf

    @property
    def is_reading(self) -> bool:
        return self._state is _State.READING

    @property
    def doubts_the_date(self) -> bool:
        """Whether it has refused this device's date, and is being given another."""
        return bool(self.calendar.shift) and trouble_in(self.reason) is Trouble.CLOCK

    def tick(self, letters: Mapping[str, Letter]) -> None:
        """Do what is due. The letters are by topic, the most pressing first."""
        self.shelves = {topic: self._shelf_for(letter) for topic, letter in letters.items()}
        if self.calendar.was_reset() and self.trouble is Trouble.CLOCK:
            self.reconnect()
        if self._clock.now() >= self.due:
            self._time_up()
        wanted = {(topic, letter.friend) for topic, letter in letters.items()}
        if self._state is _State.OPEN and not wanted <= self._subscribed.items():
            self._subscribe()
        if self._state is _State.OPEN:
            self._publish()

    def reconnect(self) -> None:
        """Start afresh at the next tick, as after sleep: a dead socket may look open."""
        self.close()
        self.due, self._pause = -inf, 0.0
        for shelf in self.shelves.values():
            shelf.is_read = False

    def reread(self) -> None:
        """The same as a precaution, which the player is not told of."""
        if self._state is _State.OPEN:
            self.close()
            self.due = -inf

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._state = None, _State.CLOSED

    def on_frame(self, size: int) -> bool:
        """Whether a frame is worth opening. Hanging up on a flood loses nothing: relays store."""
        if (now := self._clock.now()) - self._counting_since >= FRAME_WINDOW:
            self._frames, self._counting_since = 0, now
        self._frames += 1
        if self._frames > MAX_FRAMES + FRAMES_A_TABLE * len(self.shelves):
            self.on_lost()
            return False
        return size <= MAX_FRAME

    def on_event(self, event: Event) -> None:
        if not (shelf := self.shelves.get(event.topic)):
            return
        self.answered = int(self._clock.date())
        if self.is_reading:
            self.due = self._clock.now() + PATIENCE
        if event.author == shelf.letter.keys.public and event.stamp >= shelf.stamp:
            self._read_back(shelf, event)
        self._hear(event)

    def on_stored_read(self) -> None:
        if not self.is_reading:
            return
        self._state, self.due, self.answered = _State.OPEN, inf, int(self._clock.date())
        for topic, shelf in self.shelves.items():
            shelf.is_read = shelf.is_read or topic in self._subscribed
            shelf.holds = shelf.holds if shelf.stamp else ""
        if self.trouble is Trouble.UNREACHABLE:
            self.trouble = None

    def on_refusal(self, reason: str) -> None:
        """Some relays don't say which event they mean, so all that are in flight go again."""
        if self._state is not _State.OPEN or reason.startswith("duplicate:"):
            return
        self.trouble, self.reason = trouble_in(reason), reason[:_LONGEST_REASON]
        if may_be_the_stamp(reason):
            self.calendar.try_another()
            if self.calendar.has_untried_dates:
                self._pause = 0.0
        self._wait(_State.PAUSED)

    def on_subscription_closed(self, reason: str) -> None:
        self.on_lost()
        self.trouble, self.reason = Trouble.REFUSED, reason[:_LONGEST_REASON]

    def on_lost(self) -> None:
        self.close()
        self.trouble = Trouble.UNREACHABLE
        for shelf in self.shelves.values():
            shelf.is_read = False
        self._wait(_State.CLOSED)

    def _shelf_for(self, letter: Letter) -> Shelf:
        shelf = self.shelves.get(letter.topic)
        if not shelf or shelf.letter.keys != letter.keys:
            self._subscribed.pop(letter.topic, None)
            return Shelf(letter)
        shelf.letter = letter
        return shelf

    def _time_up(self) -> None:
        if self._state is _State.CLOSED:
            self._socket = self._connect(self)
            for shelf in self.shelves.values():
                shelf.stamp = shelf.awaited_stamp = 0
            self._subscribe()
        elif self._state is _State.PAUSED:
            self._state, self.due = _State.OPEN, inf
        else:
            was_open, before = self._state is _State.OPEN, self.trouble
            self.on_lost()
            if was_open:  # some relays are slow to refuse a second time
                self.trouble = before or Trouble.FORGETFUL

    def _subscribe(self) -> None:
        assert self._socket
        letters = [shelf.letter for shelf in self.shelves.values()]
        self._subscribed = {letter.topic: letter.friend for letter in letters}
        self._state, self.due = _State.READING, self._clock.now() + PATIENCE
        for shelf in self.shelves.values():
            shelf.awaited = ""
        self._socket.subscribe(letters)

    def _wait(self, state: _State) -> None:
        self._pause = min(2 * self._pause or SHORTEST_PAUSE, LONGEST_PAUSE)
        self._state, self.due = state, self._clock.now() + self._pause
        for shelf in self.shelves.values():
            shelf.awaited, shelf.awaited_stamp = "", 0  # a stamp that was refused must not be kept

    def _publish(self) -> None:
        assert self._socket
        stale = self.calendar.date - LIFETIME // 3
        lacking = [shelf for shelf in self.shelves.values() if shelf.lacks(stale)]
        if not lacking:
            self.trouble = None
        lacking.sort(key=lambda shelf: not shelf.awaited)
        for shelf in lacking[: 1 if self.trouble else MOST_IN_FLIGHT]:
            if shelf.awaited != shelf.letter.text:
                # A relay keeps the later of two events, so two in one second must not tie.
                stamp = max(self.calendar.date, shelf.stamp + 1, shelf.awaited_stamp + 1)
                shelf.awaited, shelf.awaited_stamp = shelf.letter.text, stamp
                self.due = min(self.due, self._clock.now() + PATIENCE)
                self._socket.publish(shelf.letter, stamp, self.calendar.expiry(stamp))

    def _read_back(self, shelf: Shelf, event: Event) -> None:
        """Only a message read back shows that a relay works: some say OK and keep nothing."""
        shelf.stamp = event.stamp
        # Two copies of one seat would never rest if each at once replaced the other's message.
        if self.is_reading or event.text in (shelf.letter.text, shelf.awaited):
            shelf.holds = event.text
        if event.text == shelf.awaited:
            shelf.awaited, self.trouble, self._pause = "", None, 0.0
            is_waiting = any(each.awaited for each in self.shelves.values())
            self.due = self._clock.now() + PATIENCE if is_waiting else inf
