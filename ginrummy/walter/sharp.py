"""A strong player with Master's judgement, who now and then misjudges a close call."""

from random import Random

from ginrummy.engine.events import BIG_GIN, Move
from ginrummy.engine.view import Phase, View
from ginrummy.walter import habits, master

MISJUDGEMENT = 2.0  # the standard deviation of his error, in points


def choose(view: View, rng: Random) -> Move:
    if view.phase is not Phase.DISCARD:
        return habits.take_if_it_melds(view)
    values = master.appraise(view)
    if BIG_GIN in values:
        return BIG_GIN
    return max(values, key=lambda move: values[move] + rng.gauss(0, MISJUDGEMENT))
