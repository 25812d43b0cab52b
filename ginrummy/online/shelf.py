"""An event, and what one relay is known to hold for one table."""

from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.online.letter import Letter


class Event(NamedTuple):
    topic: str
    author: str
    stamp: int
    text: str


@dataclass
class Shelf:
    letter: Letter
    is_read: bool = False
    holds: str = ""  # the latest that was read back
    stamp: int = 0  # the latest that was read back, since the socket was opened
    awaited: str = ""  # sent, and not yet read back
    awaited_stamp: int = 0

    def lacks(self, stale: int) -> bool:
        """Whether the message is missing, or stamped so long ago that it should be renewed."""
        return bool(self.letter.text) and (self.holds != self.letter.text or self.stamp < stale)
