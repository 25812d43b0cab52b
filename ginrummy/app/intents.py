"""What a player can ask for, whether by click, drag or key."""

from dataclasses import dataclass
from enum import Enum, auto

from ginrummy.engine.cards import Card
from ginrummy.engine.round import Round


class Press(Enum):
    """A button at the table."""

    STOCK = auto()
    PILE = auto()
    PASS = auto()
    KNOCK = auto()
    HINT = auto()
    UNDO = auto()
    SORT = auto()
    NEXT_HAND = auto()
    READY = auto()
    RESIGN = auto()
    REMATCH = auto()


class Go(Enum):
    """A change of game."""

    NEW_GAME = auto()
    AGAIN = auto()  # the same practice hand
    GUIDED_HAND = auto()
    SWAP_SEATS = auto()
    BACK = auto()  # from a practice hand


@dataclass(frozen=True)
class Tap:
    """Select a card in the hand, or let go of it if it is selected."""

    card: Card


@dataclass(frozen=True)
class Hold:
    """The card being dragged, or None once it is put back."""

    card: Card | None


@dataclass(frozen=True)
class Drop:
    """A card from the hand, dragged to the pile or the Knock space."""

    card: Card
    on: Press


@dataclass(frozen=True)
class TakeDiscard:
    """The top discard, dragged to the hand."""


@dataclass(frozen=True)
class Reorder:
    card: Card
    place: int


@dataclass(frozen=True)
class Say:
    phrase: str


@dataclass(frozen=True)
class Heard:
    """Not the player's doing: a message has come from the friend in a link game."""


@dataclass(frozen=True)
class Answer:
    """To the scene's question."""

    yes: bool


@dataclass(frozen=True)
class Attend:
    """Whether the page is showing, a dialog is over it, and the table is scrolled into view."""

    visible: bool = True
    in_dialog: bool = False
    at_table: bool = True


@dataclass(frozen=True)
class Change:
    setting: str
    value: str | bool


@dataclass(frozen=True)
class OpenLink:
    """The address's fragment, without its #."""

    fragment: str


@dataclass(frozen=True)
class Practise:
    """Play on from a position against Walter, as `seat`."""

    position: Round
    seat: int = 0
    level: str | None = None


@dataclass(frozen=True)
class ShareDevice:
    names: tuple[str, str]
    timer: int


@dataclass(frozen=True)
class Resume:
    slot: str


TableIntent = Press | Tap | Hold | Drop | TakeDiscard | Reorder | Say | Heard
Intent = TableIntent | Go | Answer | Attend | Change | OpenLink | Practise | ShareDevice | Resume
