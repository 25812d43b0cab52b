"""What the table says when a hand is over, with the arithmetic written out."""

from ginrummy.app.text.grammar import Voice, listed
from ginrummy.engine.deal import other
from ginrummy.engine.game import Game
from ginrummy.engine.layout import Layout
from ginrummy.engine.round import Round
from ginrummy.engine.scoring import Outcome, Result, Showdown

_VERBS = {Outcome.KNOCK: "knock", Outcome.GIN: "go Gin", Outcome.BIG_GIN: "go Big Gin"}


def headline(result: Result, voice: Voice) -> str:
    if result.winner is None:
        return "The hand is called off."
    winner = result.winner
    if result.outcome is Outcome.UNDERCUT:
        deed = f"{voice.does(winner, 'undercut')} {voice.whom(other(winner))}"
    else:
        deed = voice.does(winner, _VERBS[result.outcome])
    return f"{deed} and {voice.verb(winner, 'score')} {result.points}."


def explanation(hand: Round, voice: Voice) -> str:
    if not hand.showdown:
        if len(hand.stock) <= hand.rules.stock_floor:
            return f"Only {len(hand.stock)} cards are left in the stock, so nobody scores."
        return f"The stock went untouched for {hand.idle_turns} turns, so nobody scores."
    sums = f"{_arithmetic(hand, hand.showdown, voice)} = {hand.showdown.points}"
    if hand.stakes > 1:
        sums += f", doubled for the spade to {hand.showdown.points * hand.stakes}"
    return f"{_lay_offs(hand.showdown.defender, other(hand.mover), voice)}{sums}."


def resignation(seats: tuple[int, ...], voice: Voice) -> str:
    return f"{voice.who(seats[0]) if len(seats) == 1 else 'You both'} resigned."


def standing(game: Game, voice: Voice, resigned: tuple[int, ...] = ()) -> str:
    if len(resigned) == 1:
        return f"{voice.does(other(resigned[0]), 'win')} the game."
    if resigned:
        return "Nobody wins."
    scores = game.scores
    leader = scores.index(max(scores))
    if game.is_over:
        return f"{voice.does(leader, 'win')} the game, {max(scores)} to {min(scores)}!"
    if scores[0] == scores[1]:
        return f"It’s {scores[0]} all."
    return f"{voice.does(leader, 'lead')} {max(scores)} to {min(scores)}."


def deadwood_sum(layout: Layout) -> str:
    if len(layout.loose) < 2:
        return f"deadwood {layout.deadwood}" if layout.loose else "no deadwood"
    return f"{' + '.join(str(card.points) for card in layout.loose)} = {layout.deadwood}"


def _lay_offs(defender: Layout, seat: int, voice: Voice) -> str:
    cards = defender.laid_off
    if not cards:
        return ""
    named = listed([f"the {card.name}" for card in cards])
    return f"{voice.does(seat, 'lay off')} {named if len(cards) < 3 else f'{len(cards)} cards'}. "


def _arithmetic(hand: Round, showdown: Showdown, voice: Voice) -> str:
    knocker = f"{voice.whose(hand.mover)} {showdown.knocker.deadwood}"
    defender = f"{voice.whose(other(hand.mover))} {showdown.defender.deadwood}"
    match showdown.outcome:
        case Outcome.KNOCK:
            return f"Deadwood: {defender} − {knocker}"
        case Outcome.UNDERCUT:
            return f"Bonus {hand.rules.undercut_bonus} + {knocker} − {defender}"
        case Outcome.GIN:
            return f"Bonus {hand.rules.gin_bonus} + {defender}"
        case _:
            return f"Bonus {hand.rules.big_gin_bonus} + {defender}"
