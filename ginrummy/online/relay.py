"""How things stand with one relay, and when to try it again."""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf

PATIENCE = 10.0  # seconds for a relay to answer
LONGEST_PAUSE = 30.0
MAX_FRAME = 40_000  # characters: the longest message, encrypted and signed
MAX_FRAMES, FRAME_WINDOW = 50, 2.0  # so many frames in so many seconds


class RelayState(Enum):
    CLOSED = auto()
    READING = auto()  # what the relay has stored, which comes before anything is sent to it
    OPEN = auto()
    REREADING = auto()  # a precaution, which the player is not told of
    PAUSED = auto()  # still listening, after the relay turned a message down


@dataclass
class Relay:
    address: str
    state: RelayState = RelayState.CLOSED
    due: float = -inf  # when the pause ends, or patience does
    pause: float = 0.0
    has_failed: bool = False  # and has not given a message back since
    holds: str = ""  # the message of ours that was read back from it
    awaited: str = ""  # sent, and not yet read back
    stamp: int = 0  # of the latest message of ours that it may have
    frames: int = 0
    counting_since: float = -inf

    def begin(self, state: RelayState, now: float) -> None:
        self.state, self.awaited = state, ""
        if state is RelayState.OPEN:
            self.due = inf
        elif state is RelayState.READING:
            self.due, self.holds = now + PATIENCE, ""
        elif state is RelayState.REREADING:
            self.due = now + PATIENCE
        else:
            self.pause = min(2 * self.pause or 1.0, LONGEST_PAUSE)
            self.due = now + self.pause

    def expect(self, text: str, stamp: int, now: float) -> None:
        self.awaited, self.stamp = text, stamp
        self.due = min(self.due, now + PATIENCE)

    def confirm(self, text: str) -> None:
        """Only a message read back shows that a relay works: some say OK and keep nothing."""
        self.holds, self.has_failed = text, False
        if text == self.awaited:
            self.awaited, self.due, self.pause = "", inf, 0.0

    def count_frame(self, now: float) -> bool:
        """Whether the relay is still within the rate limit."""
        if not 0 <= now - self.counting_since < FRAME_WINDOW:
            self.frames, self.counting_since = 0, now
        self.frames += 1
        return self.frames <= MAX_FRAMES
