"""What to show and what is legal. It holds no card that the viewer may not see."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ginrummy.app.saving.store import Unreadable
from ginrummy.app.settings import Settings
from ginrummy.engine.cards import Card, Cards


@dataclass(frozen=True)
class Group:
    kind: str  # "Run", "Set" or "Deadwood"
    cards: Cards
    laid_off: Cards = ()

    @property
    def caption(self) -> str:
        laid_off = sum(card in self.laid_off for card in self.cards)
        has_room = len(self.cards) > 3
        return f"{self.kind}, {laid_off} laid off" if laid_off and has_room else self.kind


Groups = tuple[Group, ...]


@dataclass(frozen=True)
class Hand:
    groups: Groups = ()
    face_down: int = 0
    heading: str = ""  # at the showdown: whose it is, and its count
    gapless: bool = False  # in the player's own order, so that cards stay where they are put


@dataclass(frozen=True)
class Marks:
    usable: Cards = ()
    selected: Card | None = None
    drawn: Card | None = None
    hinted: Card | None = None
    laid_off: Cards = ()


@dataclass(frozen=True)
class Button:
    """`label` and `caption` replace the page's own words, where given."""

    usable: bool = True
    hinted: bool = False
    label: str = ""
    caption: str = ""
    kind: str = ""  # the name of its style


@dataclass(frozen=True)
class Question:
    title: str
    text: str
    yes: str
    no: str


@dataclass(frozen=True)
class Timer:
    left: int
    limit: int
    urgent: bool


class Warnings(NamedTuple):
    unsaved: bool = False
    unreadable: tuple[Unreadable, ...] = ()
    link: str = ""  # what is wrong with the link in the address bar


@dataclass(frozen=True)
class Scene:
    mode: str  # "play", "cover" or "showdown"
    kind: str  # of game: the slot's kind
    is_aside: bool  # a single hand, opened over the player's game
    link: str  # the fragment that opened it, if one did
    settings: Settings
    deal: str  # changes when the cards are dealt
    mine: Hand
    theirs: Hand
    marks: Marks
    pile: Cards  # the top card last, and the one under it
    pile_size: int
    stock: int
    progress: tuple[float, float]  # towards the target: the viewer's, then the opponent's
    texts: dict[str, str] = field(default_factory=dict)  # by the id of the element that shows it
    buttons: dict[str, Button] = field(default_factory=dict)  # by id; the rest are hidden
    timer: Timer | None = None
    question: Question | None = None
    rules: tuple[str, ...] = ()
    warnings: Warnings = Warnings()  # noqa: RUF009 - a tuple can't change
