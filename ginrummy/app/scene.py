"""What to show and what is legal. It holds no card that the viewer may not see."""

from dataclasses import dataclass, field

from ginrummy.app.table.grouping import Groups
from ginrummy.engine.cards import Card, Cards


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


@dataclass(frozen=True)
class Scene:
    mode: str  # "play", "cover" or "showdown"
    kind: str  # of game: the slot's kind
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
