"""All that the coach can say. A statement is a kind and its values, and is worded only here."""

from collections.abc import Iterable, Iterator
from enum import Enum
from string import Formatter

from ginrummy.engine.cards import Card, Cards

Value = Card | Cards | int | str
Words = tuple[str | Card, ...]  # a card is left as it is, to be drawn or spelled out


class Say(Enum):
    """Where there are two templates, the first is for a `count` of one."""

    # The move
    PASS = "Pass."
    DRAW = "Draw from the stock."
    TAKE = "Take the {card}."
    THROW = "Throw the {card}."
    PLAY_ON = "You could knock, but play on: throw the {card}."
    KNOCK = "Knock now, with the {card} face down."
    GIN = "Go Gin! Knock with the {card} face down."
    BIG_GIN = "Declare Big Gin!"

    # What follows a draw
    THEN_KNOCK = "Then knock."
    THEN_GIN = "Then go Gin!"
    THEN_BIG_GIN = "Then declare Big Gin!"
    THEN_PLAY_ON = "You could then knock, but play on."
    KNOCK_AFTER_ANY_DRAW = "You can knock afterwards."
    KNOCK_CAN_WAIT = "Taking it would allow a knock."

    # For taking the discard
    MAKES_SET = "It makes a set."
    MAKES_RUN = "It makes a run."
    ADDS_TO_SET = "It adds to a set."
    ADDS_TO_RUN = "It adds to a run."
    DEADWOOD_DROPS = "Your deadwood can drop from {before} to {after}."
    NO_DRAW_BETTER = "No card in the stock would leave less deadwood."
    FEW_DRAWS_BETTER = "Only {count} of the {unseen} unseen cards would leave less deadwood."
    GAINS_OUTS = "With it, {more} of the unseen cards would meld, up from {fewer}."

    # For leaving it
    BOTH_PASSED = "You both passed."
    NO_MELD = "The {card} makes no meld with your cards."
    NO_MELD_BUT_OUTS = (
        "The {card} makes no meld, but 1 unseen card would.",
        "The {card} makes no meld, but {count} unseen cards would.",
    )
    NO_GAIN = "The {card} would meld, but not lower your deadwood."
    DRAW_FOR_GIN = (
        "The {card} won’t give you Gin; 1 unseen card would.",
        "The {card} won’t give you Gin; {count} unseen cards would.",
    )
    DRAWS_BETTER = "The {card} melds, but {count} unseen cards leave less deadwood."
    SHOWS_YOUR_HAND = "Taking the {card} would show {opponent} what you collect."

    # For one discard over its rival
    RIVAL_IN_MELD = "Throwing the {rival} would break a meld."
    LESS_DEADWOOD = "It sheds {count} more deadwood than the {rival}."
    NO_OUTS = "No unseen card would meld it, but {more} would meld the {rival}."
    FEWER_OUTS = (
        "Only 1 unseen card would meld it, but {more} would meld the {rival}.",
        "Only {count} unseen cards would meld it, but {more} would meld the {rival}.",
    )
    MORE_GIN_DRAWS = "It keeps more outs for Gin than the {rival} would: {more} against {fewer}."
    MORE_KNOCK_DRAWS = (
        "It keeps more outs for a knock than the {rival} would: {more} against {fewer}."
    )
    NEVER_MELDS = "It can never meld now, but the {rival} still can."
    FEWER_FUTURES = "In the long run the {rival} fits more melds: {more} against {fewer}."
    CANNOT_BE_USED = "{opponent} can’t meld it, but might meld the {rival}."
    RIVAL_WANTED = "The {rival} is riskier: {opponent} took the {seen}."
    SAFER_RANK_GONE = "It is safer than the {rival}: {count} of its rank are gone."
    SAFER_THROWN = "It is safer than the {rival}: {opponent} threw the {seen}."
    SAFER_DECLINED = "It is safer than the {rival}: {opponent} passed up the {seen}."
    SAFER_FEWER_WAYS = (
        "It is safer: {opponent} could meld it in 1 way, and the {rival} in {more}.",
        "It is safer: {opponent} could meld it in {count} ways, and the {rival} in {more}.",
    )

    # For knocking
    TEN_MELD = "Your other ten cards all meld."
    ELEVEN_MELD = "All eleven cards meld."
    LAST_TURN = "A throw would end the hand with no score."
    SHORT_STOCK = "The stock is down to {count} cards."
    NO_TURN_YET = "{opponent} hasn’t had a turn yet."
    FEW_TURNS = (
        "{opponent} has had only 1 turn to shed deadwood.",
        "{opponent} has had only {count} turns to shed deadwood.",
    )
    NO_GIN_DRAW = "If you play on, no draw would give you Gin."
    FEW_GIN_DRAWS = "If you play on, only {count} of the unseen cards would give you Gin."
    OPPONENT_COLLECTS = "{opponent} has taken {count} discards, and may go out first."
    OPPONENT_THROWS_HIGH = "{opponent} is still throwing high cards."

    # For playing on
    GIN_DRAWS = (
        "One unseen card would give you Gin.",
        "Any of {count} cards would give you Gin.",
    )
    UNDERCUT_RISK = "After {count} turns, {opponent} may undercut you."
    MAY_UNDERCUT = "With {deadwood} deadwood, you may undercut a knock."
    BETTER_DRAWS = (
        "One unseen card would lower your deadwood.",
        "Any of {count} cards would lower your deadwood.",
    )

    # What only Master's values tell
    SCORE_YOU_NEED = "The score decides: you need only {count} to win."
    SCORE_THEY_NEED = "The score decides: {opponent} needs only {count} to win."
    CLOSE = "It’s a close call."
    CLOSE_TO_RIVAL = "It’s a close call: the {rival} would do about as well."
    KNOCK_IS_CLOSE = "A knock is a close second."
    CLOSE_SECOND = "The {rival} is a close second."
    WORTH_MORE = (
        "Master rates it about 1 point better than the other choice.",
        "Master rates it about {count} points better than the other choice.",
    )
    WORTH_MORE_THAN_RIVAL = (
        "Master rates it about 1 point better than the {rival}.",
        "Master rates it about {count} points better than the {rival}.",
    )

    # Beside each move of a ranking
    NOTE_BREAKS_MELD = "Breaks a meld."
    NOTE_KEEPS_OUTS = "Gives up no outs."
    NOTE_LOSES_OUTS = ("Gives up {cards} as an out.", "Gives up {cards} as outs.")
    NOTE_CALLS_OFF = "Ends the hand with no score."
    NOTE_SAFE = "Safe: {opponent} can’t meld it."
    NOTE_RISKY = "Risky: {opponent} took {seen}."
    NOTE_RANK_GONE = "{cards} are gone."
    NOTE_THROWN = "{opponent} threw {seen}."
    NOTE_DECLINED = "{opponent} passed up {seen}."
    NOTE_KNOCK = "Ends the hand with {deadwood} deadwood."
    NOTE_GIN = "Ends the hand with no deadwood."
    NOTE_NO_MELD = "It makes no meld."
    NOTE_COSTS_MELD = "It melds only at the cost of another meld."
    NOTE_STOCK = "Of {unseen} unseen cards, {count} would meld."
    NOTE_PASS = "Keeps your hand as it is."


class Statement:
    def __init__(self, kind: Say, **values: Value) -> None:
        self.kind, self.values = kind, values

    def __repr__(self) -> str:
        return f"Statement({self.kind.name}, {self.values})"

    def words(self, opponent: str) -> Words:
        template = self.kind.value
        if isinstance(template, tuple):
            template = template[self.values["count"] != 1]
        return fill(template, opponent=opponent, **self.values)


def fill(template: str, **values: Value) -> Words:
    """Put values in a template, leaving each card as a card."""
    words: list[str | Card] = []
    for text, name, _, _ in Formatter().parse(template):
        words += [text, *(_written(values[name]) if name else ())]
    return tuple(word for word in words if word)


def paragraph(statements: Iterable[Statement], opponent: str) -> Words:
    return tuple(word for each in statements for word in (" ", *each.words(opponent)))[1:]


def spelled(words: Words) -> str:
    return "".join(word.name if isinstance(word, Card) else word for word in words)


def _written(value: Value) -> Iterator[str | Card]:
    if not isinstance(value, tuple):
        yield value if isinstance(value, Card) else str(value)
        return
    for place, card in enumerate(value):
        if place:
            yield " and " if place == len(value) - 1 else ", "
        yield card
