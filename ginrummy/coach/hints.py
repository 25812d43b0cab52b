"""Master's move, and why it beats the next best, in one line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ginrummy.coach import facts, reasons
from ginrummy.coach.grades import Decision, judge_all
from ginrummy.coach.statements import Say, Statement, paragraph, spelled
from ginrummy.engine.deal import other
from ginrummy.engine.events import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from ginrummy.engine.melds import least_deadwood
from ginrummy.engine.view import Phase, View
from ginrummy.walter import master

ROOM = 140  # characters, in the status line of a phone; only a first reason may go past it
MAX_REASONS = 2
_OPPONENT = "Walter"


@dataclass(frozen=True)
class Hint:
    move: Move
    rival: Move | None  # the move that its reasons set it against
    statements: tuple[Statement, ...]

    @property
    def text(self) -> str:
        return spelled(paragraph(self.statements, _OPPONENT))


def hint(view: View) -> Hint:
    """Advice for the seat to move. Raises IllegalMove if it isn't that seat's turn."""
    ranked = judge_all(view)
    move, ahead = ranked[0].played, _knock_ahead(view, ranked[0].played)
    if view.phase is Phase.STOCK_ONLY:
        return Hint(move, None, (advice(view, move), Statement(Say.BOTH_PASSED), *ahead))
    rival = runner_up(ranked)
    ending = (*_close_second(ranked, rival), *ahead)

    def saying(why: Sequence[Statement]) -> Hint:
        return Hint(move, rival.played, (advice(view, move), *_weighed(rival, why), *ending))

    why = list(_reasons(rival))
    chosen: list[Statement] = []
    for reason in why:
        if len(chosen) < MAX_REASONS and len(saying([*chosen, reason]).text) <= ROOM:
            chosen.append(reason)
    return saying(chosen or why[:1])


def runner_up(ranked: Sequence[Decision]) -> Decision:
    """The next best move. Where a knock is possible, the choice is between it and playing on.

    Where the score decides, it is the move that would be best for points alone.
    """
    best, *others = ranked
    if for_points := master.move_for_points(best.view):
        return next(each for each in others if each.played == for_points)
    plays_on = best.played.action is Action.THROW
    contrary = (each for each in others if (each.played.action is Action.THROW) != plays_on)
    return next(contrary, others[0])


def comparison(rival: Decision, most: int = MAX_REASONS) -> tuple[Statement, ...]:
    """Why Master's move beats this other one, with no limit of length."""
    return _weighed(rival, list(_reasons(rival))[:most])


def advice(view: View, move: Move) -> Statement:
    if move == TAKE:
        return Statement(Say.TAKE, card=view.pile[-1])
    if not move.card:
        return Statement({PASS: Say.PASS, DRAW: Say.DRAW, BIG_GIN: Say.BIG_GIN}[move])
    if move.action is Action.KNOCK:
        return Statement(Say.KNOCK if view.deadwood_without(move.card) else Say.GIN, card=move.card)
    could_knock = any(each.action is Action.KNOCK for each in view.legal_moves)
    return Statement(Say.PLAY_ON if could_knock else Say.THROW, card=move.card)


def _reasons(rival: Decision) -> Iterator[Statement]:
    view = rival.view
    if _score_tells_against(rival):
        yours, theirs = (view.rules.target - view.scores[s] for s in (view.seat, other(view.seat)))
        kind = Say.SCORE_YOU_NEED if yours <= theirs else Say.SCORE_THEY_NEED
        yield Statement(kind, count=min(yours, theirs))
    yield from reasons.favouring(view, rival.best, rival.played)


def _score_tells_against(rival: Decision) -> bool:
    for_points = master.move_for_points(rival.view)
    if for_points and for_points.action is not rival.best.action:
        return rival.played.action is for_points.action
    return rival.played == for_points


def _close_second(ranked: Sequence[Decision], rival: Decision) -> list[Statement]:
    """Beside the choice that the reasons speak of, a throw may have a close second."""
    best, second = ranked[0], min(ranked[1:], key=lambda each: each.gap)
    if best.played.action is not Action.THROW or rival.is_close or not second.is_close:
        return []
    if second.played.action is Action.THROW and (card := second.played.card):
        return [Statement(Say.CLOSE_SECOND, rival=card)]
    return [Statement(Say.KNOCK_IS_CLOSE)]


def _weighed(rival: Decision, why: Sequence[Statement]) -> tuple[Statement, ...]:
    """The reasons, then whether it is close. Where no fact tells them apart, Master's figure."""
    card = rival.played.card if rival.played.action is rival.best.action else None
    if rival.is_close or not (why or rival.grade.is_mistake):
        if card and not any("rival" in reason.values for reason in why):
            return *why, Statement(Say.CLOSE_TO_RIVAL, rival=card)
        return *why, Statement(Say.CLOSE)
    if why:
        return tuple(why)
    if card:
        return (Statement(Say.WORTH_MORE_THAN_RIVAL, rival=card, count=rival.whole_points),)
    return (Statement(Say.WORTH_MORE, count=rival.whole_points),)


def _knock_ahead(view: View, move: Move) -> list[Statement]:
    """Before the draw, what can already be said of knocking on this turn."""
    if view.must_discard:
        return []
    after_taking = facts.deadwood_after_drawing(view.hand, view.pile[-1])
    taking_allows = after_taking <= view.knock_limit and not view.objection(TAKE)
    if move == TAKE:
        return [Statement(_after_taking(facts.after_taking(view)))] if taking_allows else []
    if move == DRAW and least_deadwood(view.hand) <= view.knock_limit:
        return [Statement(Say.KNOCK_AFTER_ANY_DRAW)]
    return [Statement(Say.KNOCK_CAN_WAIT)] if taking_allows else []


def _after_taking(taken: View) -> Say:
    move = master.best_move(taken)
    if move.action is Action.THROW:
        return Say.THEN_PLAY_ON
    if not move.card:
        return Say.THEN_BIG_GIN
    return Say.THEN_KNOCK if taken.deadwood_without(move.card) else Say.THEN_GIN
