"""Walter at his best: he weighs each move by networks that learned from self-play."""

from dataclasses import replace
from itertools import chain
from random import Random

from ginrummy.engine.cards import Card
from ginrummy.engine.events import BIG_GIN, TAKE, Action, IllegalMove, Move
from ginrummy.engine.melds import mask_of
from ginrummy.engine.view import Phase, View
from ginrummy.walter import habits
from ginrummy.walter.features import features
from ginrummy.walter.masks import deadwood_of
from ginrummy.walter.network import Networks, shipped
from ginrummy.walter.outlook import survey
from ginrummy.walter.position import Position, after_taking, position_of
from ginrummy.walter.reading import read

# What he gives up for each point less of deadwood, so that a close call goes to the plainer move.
PLAINNESS = 0.1
CLOSE_CALL = 1.5


def choose(view: View, rng: Random) -> Move:
    """He leaves nothing to `rng`."""
    return best_move(view)


def best_move(view: View) -> Move:
    """The move of the highest value or, where values are close, the plainer one."""
    if view.my_turn and view.phase is not Phase.DISCARD and not _is_tempted(view):
        return habits.decline(view)
    values = appraise(view)
    if BIG_GIN in values:
        return BIG_GIN

    def appeal(move: Move) -> float:
        deadwood = view.deadwood_without(move.card) if move.card else 0
        return round(values[move] - PLAINNESS * deadwood, 6)  # Pythons differ in the last digits

    return max(values, key=appeal)


def appraise(view: View, networks: Networks | None = None) -> dict[Move, float]:
    """The moves he considers, each with the points he then expects to win from this hand."""
    if not view.my_turn:
        raise IllegalMove(view.objection(TAKE))
    judge = _Judge(view, networks)
    if view.phase is Phase.DISCARD:
        return judge.ways_to_end_the_turn(judge.position, view.just_taken)
    moves = (habits.decline(view), TAKE) if _is_tempted(view) else (habits.decline(view),)
    return {move: judge.value_of(move) for move in moves}


def appraise_all(view: View) -> dict[Move, float]:
    """Every legal move with its value. One that he wouldn't consider never rates above his best."""
    values, judge = appraise(view), _Judge(view)
    top = max(values.values())
    return {
        move: values[move] if move in values else min(judge.value_of(move), top)
        for move in view.legal_moves
    }


def value_of(view: View, move: Move) -> float:
    """The value of one legal move."""
    if objection := view.objection(move):
        raise IllegalMove(objection)
    return appraise_all(view)[move]


def move_for_points(view: View) -> Move | None:
    """Where the score decides his move, the one that he would make for points alone."""
    otherwise, values = best_move(replace(view, scores=(0, 0))), appraise_all(view)
    return otherwise if values[best_move(view)] - values[otherwise] > CLOSE_CALL else None


def _is_tempted(view: View) -> bool:
    is_first = view.phase is Phase.OFFER
    return habits.may_take(view) and habits.tempts(mask_of(view.hand), view.pile[-1], is_first)


class _Judge:
    """Values the moves of one turn, reading the other hand just once."""

    def __init__(self, view: View, networks: Networks | None = None) -> None:
        self.view = view
        self.networks = networks or shipped()
        self.stakes = view.rules.stakes_for(view.upcard)
        self.position = position_of(view)
        self.outlook = survey(self.position, read(self.position, networks))

    def value_of(self, move: Move) -> float:
        if move.card:
            return self._discarding(self.position, move.card)[move]
        upcard = self.view.pile[-1]
        if move == TAKE:
            taken = after_taking(self.position, upcard)
            return max(self.ways_to_end_the_turn(taken, upcard).values())
        # The dealer's pass hands the turn over, as a throw does. Otherwise a draw comes next.
        dealer_passes = self.view.phase is Phase.OFFER and self.view.events
        network = self.networks.play if dealer_passes else self.networks.draw
        return self.stakes * network(self._inputs(self.position, upcard))

    def ways_to_end_the_turn(self, position: Position, taken: Card | None) -> dict[Move, float]:
        values: dict[Move, float] = {}
        cards = habits.candidates(position.hand, taken)
        for card in cards:
            values |= self._discarding(position, card)
        if deadwood_of(position.hand ^ cards[0].bit):
            return values
        gins = {move: value for move, value in values.items() if move.action is Action.KNOCK}
        rules = self.view.rules
        if rules.big_gin and not deadwood_of(position.hand):
            extra = self.stakes * (rules.big_gin_bonus - rules.gin_bonus)
            return {BIG_GIN: max(gins.values()) + extra, **gins}
        return gins

    def _discarding(self, position: Position, card: Card) -> dict[Move, float]:
        """The value of throwing the card and, if the rules allow it, of knocking with it."""
        inputs, deadwood = self._inputs(position, card), deadwood_of(position.hand ^ card.bit)
        called_off = position.spare_stock <= 0
        values = {Move(Action.THROW, card): 0.0 if called_off else self.networks.play(inputs)}
        if deadwood <= position.terms.knock_limit:
            bonus = 0 if deadwood else position.terms.gin_bonus
            values[Move(Action.KNOCK, card)] = self.networks.knock(inputs) + bonus
        return {move: self.stakes * value for move, value in values.items()}

    def _inputs(self, position: Position, discard: Card) -> list[float]:
        return list(chain(*features(position, self.outlook, discard)))
