"""Card elements, and hands made of them. How they look is all in the styles."""

from ginrummy.app.scene import Group, Groups, Hand, Kind, Marks
from ginrummy.app.table.grouping import cards_of
from ginrummy.app.table.rows import ON_A_PHONE, two_rows
from ginrummy.app.text import captions
from ginrummy.engine.cards import RANKS, SUITS, Card
from web.dom import Element, make


def face(card: Card, tag: str = "span") -> Element:
    element = make(tag, "card")
    rank, suit = RANKS[card.rank], SUITS[card.suit]
    index = make("span", "rank", rank.replace("T", "10"))
    index.setAttribute("translate", "no")
    element.append(index)
    element.dataset.card, element.dataset.rank, element.dataset.suit = str(card), rank, suit
    element.setAttribute("aria-label", card.name)
    if tag != "button":
        element.setAttribute("role", "img")
    return element


def back() -> Element:
    """A face-down card carries no identity."""
    return make("span", "card back")


class HandView:
    """Paints hands into one `.hand` element, keeping one element for each card."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.faces: dict[Card, Element] = {}
        self._shown: tuple[Hand, int, bool] | None = None
        self._marks: dict[Card, tuple[bool, ...]] = {}
        self._playable = False

    def differs(self, hand: Hand, longest: int, playable: bool) -> bool:
        return self._shown != (hand, longest, playable)

    def paint(
        self,
        hand: Hand,
        in_two_rows: bool = False,
        playable: bool = False,
        longest: int = ON_A_PHONE,
    ) -> None:
        """Cards are buttons if `playable`, and pictures if not."""
        if not self.differs(hand, longest * in_two_rows, playable):
            return
        kept = self.faces if playable == self._playable else {}
        tag = "button" if playable else "span"
        self.faces = {card: kept.get(card) or face(card, tag) for card in cards_of(hand.groups)}
        self._marks = {card: marks for card, marks in self._marks.items() if card in kept}
        self._shown, self._playable = (hand, longest * in_two_rows, playable), playable

        parts = [_heading(hand)] if hand.heading else []
        if hand.groups:
            rows = two_rows(hand, longest) if in_two_rows else (hand.groups,)
            parts += [self._row(row, hand) for row in rows if row]
        if hand.face_down:
            parts.append(_fan(hand.face_down))
        self.element.replaceChildren(*parts)

    def mark(self, marks: Marks) -> None:
        painted, self._marks = self._marks, {}
        for card, element in self.faces.items():
            usable, selected = card in marks.usable, card == marks.selected
            flags = {
                "drawn": card == marks.drawn,
                "hinted": card == marks.hinted,
                "laid-off": card in marks.laid_off,
            }
            self._marks[card] = (usable, selected, *flags.values())
            if self._marks[card] == painted.get(card):
                continue
            set_flags = [name for name, is_set in flags.items() if is_set]
            element.className = " ".join(["card", *set_flags])
            element.setAttribute("aria-describedby", " ".join(f"is-{name}" for name in set_flags))
            if self._playable:
                element.setAttribute("aria-pressed", selected)
                element.setAttribute("aria-disabled", not usable)

    def _row(self, groups: Groups, hand: Hand) -> Element:
        row = make("div", "row gapless" if hand.gapless else "row")
        row.style.setProperty("--cards", len(cards_of(groups)))
        row.style.setProperty("--whole", 1 if hand.gapless else len(groups))
        row.append(*(self._group(group, hand) for group in groups))
        return row

    def _group(self, group: Group, hand: Hand) -> Element:
        element = make("div", f"group {group.kind.name.lower()}")
        element.setAttribute("role", "group")
        element.setAttribute("aria-label", captions.name(group))
        unmarked = hand.gapless and group.kind is Kind.DEADWOOD
        words = "" if unmarked else captions.caption(group, counted=hand.count is not None)
        caption = make("span", "caption", words)
        caption.setAttribute("aria-hidden", "true")
        element.append(*(self.faces[card] for card in group.cards), caption)
        return element


def _heading(hand: Hand) -> Element:
    heading = make("p", "heading")
    heading.append(make("span", text=hand.heading))
    if hand.count is not None:
        heading.append(" ", make("b", text=str(hand.count)))
    return heading


def _fan(size: int) -> Element:
    fan = make("div", "fan")
    fan.setAttribute("role", "img")
    fan.setAttribute("aria-label", f"{size} cards, face down")
    fan.append(*(back() for _ in range(size)))
    return fan
