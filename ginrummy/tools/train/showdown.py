"""The points of a knock, on masks. The tests hold it to the engine's count."""

from ginrummy.walter.masks import deadwood_of, extending, meld
from ginrummy.walter.position import Terms


def points_of_knock(knocker: int, defender: int, terms: Terms) -> int:
    """The knocker's points, or less than zero for an undercut."""
    deadwood, runs, sets, _ = meld(knocker)
    if not deadwood:
        return terms.gin_bonus + deadwood_of(defender)
    margin = _deadwood_after_lay_offs(defender, runs, sets) - deadwood
    return margin if margin > 0 else margin - terms.undercut_bonus


def _deadwood_after_lay_offs(defender: int, runs: int, sets: int) -> int:
    least = deadwood_of(defender)
    laid = possible = _can_lay_off(defender, runs, sets)
    while laid:
        if _can_lay_off(laid, runs, sets) == laid:
            least = min(least, deadwood_of(defender ^ laid))
        laid = (laid - 1) & possible  # the next smaller subset
    return least


def _can_lay_off(cards: int, runs: int, sets: int) -> int:
    while cards & extending(runs, 0):
        runs |= cards & extending(runs, 0)
    return cards & (runs | extending(0, sets))
