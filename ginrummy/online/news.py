"""What is waiting for a player at a table."""

from enum import Enum, auto

from ginrummy.engine.deal import other
from ginrummy.online.agreement import HOST
from ginrummy.online.side import Side


class News(Enum):
    """The most pressing comes first."""

    TURN = auto()
    JOINED = auto()
    REMATCH = auto()
    RESIGNED = auto()
    GAME_OVER = auto()
    OBSTACLE = auto()
    PHRASE = auto()


def news_of(side: Side) -> News | None:
    """A turn or a rematch waits until it is answered, and the rest until it has been seen."""
    agreement, is_unseen = side.agreement, side.mine.heard > side.entries_seen
    if side.is_removed:
        return None
    if side.obstacle:
        return News.OBSTACLE
    if agreement.game and not agreement.is_in_play:
        if agreement.awaits(side.seat) and not side.is_closed:
            return News.REMATCH
        if is_unseen and agreement.resigned != (side.seat,):
            return News.RESIGNED if other(side.seat) in agreement.resigned else News.GAME_OVER
    elif is_unseen and not side.entries_seen and side.seat == HOST:
        return News.JOINED
    elif agreement.awaits(side.seat):
        return News.TURN
    return News.PHRASE if side.unseen_phrases else None
