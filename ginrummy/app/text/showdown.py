"""What the table says when a hand is over, and the sum that gives its points."""

from ginrummy.app.scene import Term
from ginrummy.app.text.grammar import Sentence, Voice
from ginrummy.engine.deal import other
from ginrummy.engine.game import Game
from ginrummy.engine.layout import Layout
from ginrummy.engine.round import Round
from ginrummy.engine.scoring import Outcome, Result

_TITLES = {
    Outcome.KNOCK: Sentence("You knock: +{points}", "{name} knocks: +{points}"),
    Outcome.UNDERCUT: Sentence("You undercut: +{points}", "{name} undercuts: +{points}"),
    Outcome.GIN: Sentence("You go Gin: +{points}", "{name} goes Gin: +{points}"),
    Outcome.BIG_GIN: Sentence("You go Big Gin: +{points}", "{name} goes Big Gin: +{points}"),
}
_HEADLINES = {
    Outcome.KNOCK: Sentence("You knock and score {points}.", "{name} knocks and scores {points}."),
    Outcome.UNDERCUT: Sentence(
        "You undercut {other} and score {points}.", "{name} undercuts {other} and scores {points}."
    ),
    Outcome.GIN: Sentence("You go Gin and score {points}.", "{name} goes Gin and scores {points}."),
    Outcome.BIG_GIN: Sentence(
        "You go Big Gin and score {points}.", "{name} goes Big Gin and scores {points}."
    ),
}
_UNDERCUTS_YOU = "{name} undercuts you and scores {points}."
_LAYS_OFF = {
    1: Sentence("You lay off the {first}.", "{name} lays off the {first}."),
    2: Sentence(
        "You lay off the {first} and the {last}.", "{name} lays off the {first} and the {last}."
    ),
}
_LAYS_OFF_MORE = Sentence("You lay off {many} cards.", "{name} lays off {many} cards.")
_DEADWOOD = Sentence("Your deadwood", "{name}’s deadwood")
_WHO = Sentence("You", "{name}")
_RESIGNED = Sentence("You resigned.", "{name} resigned.")
_WINS = Sentence("You win the game.", "{name} wins the game.")
_WINS_BY = Sentence(
    "You win the game, {most} to {least}!", "{name} wins the game, {most} to {least}."
)
_WINS_SERIES = Sentence(
    "You win the series, {most} games to {least}!",
    "{name} wins the series, {most} games to {least}.",
)
_LEADS = Sentence("You lead {most} to {least}.", "{name} leads {most} to {least}.")
_LEADS_IN = Sentence(
    "You lead {most} to {least} in game {number}.",
    "{name} leads {most} to {least} in game {number}.",
)
_LEVEL, _LEVEL_IN = "It’s {most} all.", "It’s {most} all in game {number}."


def title(result: Result, voice: Voice) -> str:
    """In large type, over the sum."""
    if result.winner is None:
        return "Called off"
    return voice.tell(_TITLES[result.outcome], result.winner, points=result.points)


def headline(result: Result, voice: Voice) -> str:
    if result.winner is None:
        return "The hand is called off."
    if result.outcome is Outcome.UNDERCUT and other(result.winner) == voice.you:
        return _UNDERCUTS_YOU.format(name=voice.names[result.winner], points=result.points)
    return voice.tell(_HEADLINES[result.outcome], result.winner, points=result.points)


def terms(hand: Round, voice: Voice) -> tuple[Term, ...]:
    """The sum, to be read from left to right. A hand that was called off has none."""
    if not (showdown := hand.showdown):
        return ()

    def count(sign: str, seat: int, layout: Layout) -> Term:
        return Term(sign, layout.deadwood, voice.tell(_WHO, seat), is_name=seat != voice.you)

    knocker, defender = (hand.mover, showdown.knocker), (other(hand.mover), showdown.defender)
    rules, points = hand.rules, showdown.points
    match showdown.outcome:
        case Outcome.KNOCK:
            parts = [count("", *defender), count("−", *knocker)]
        case Outcome.UNDERCUT:
            bonus = Term("+", rules.undercut_bonus, "bonus")
            parts = [count("", *knocker), count("−", *defender), bonus]
        case Outcome.GIN:
            parts = [count("", *defender), Term("+", rules.gin_bonus, "bonus")]
        case _:
            parts = [count("", *defender), Term("+", rules.big_gin_bonus, "bonus")]
    return *parts, Term("=", points, "point" if points == 1 else "points")


def note(hand: Round) -> str:
    """What the sum doesn't tell: why nobody scores, or why the points are doubled."""
    if hand.showdown:
        doubled = hand.showdown.points * hand.stakes
        return f"The spade doubles that to {doubled}." if hand.stakes > 1 else ""
    if len(hand.stock) > hand.rules.stock_floor:
        return f"The stock went untouched for {hand.idle_turns} turns, so nobody scores."
    if len(hand.stock) > 1:
        return f"Only {len(hand.stock)} cards are left in the stock, so nobody scores."
    return "The stock has run out, so nobody scores."


def lay_offs(hand: Round, voice: Voice) -> str:
    if not (cards := hand.showdown.defender.laid_off if hand.showdown else ()):
        return ""
    sentence, first, last = _LAYS_OFF.get(len(cards), _LAYS_OFF_MORE), cards[0].name, cards[-1].name
    return voice.tell(sentence, other(hand.mover), first=first, last=last, many=len(cards))


def explanation(hand: Round, voice: Voice) -> str:
    """The lay-offs, the sum and its note, for where there is room only for a line of text."""
    figures = " ".join(
        f"{sign} {figure}." if sign == "=" else f"{sign} {figure} ({label})"
        for sign, figure, label, _ in terms(hand, voice)
    )
    return " ".join(filter(None, (lay_offs(hand, voice), figures.strip(), note(hand))))


def heading(seat: int, voice: Voice) -> str:
    return voice.tell(_DEADWOOD, seat)


def resignation(seats: tuple[int, ...], voice: Voice) -> str:
    return voice.tell(_RESIGNED, seats[0]) if len(seats) == 1 else "You both resigned."


def standing(game: Game, voice: Voice, resigned: tuple[int, ...] = ()) -> str:
    if resigned:
        return voice.tell(_WINS, other(resigned[0])) if len(resigned) == 1 else "Nobody wins."
    most, least = max(game.scores), min(game.scores)
    if game.winner is not None and game.rules.hollywood:
        most, least = game.games_won(game.winner), game.games_won(other(game.winner))
        return voice.tell(_WINS_SERIES, game.winner, most=most, least=least)
    if game.winner is not None:
        return voice.tell(_WINS_BY, game.winner, most=most, least=least)
    number = [column.is_open for column in game.columns].index(True) + 1
    leads, level = (_LEADS_IN, _LEVEL_IN) if game.rules.hollywood else (_LEADS, _LEVEL)
    if most == least:
        return level.format(most=most, number=number)
    return voice.tell(leads, game.scores.index(most), most=most, least=least, number=number)
