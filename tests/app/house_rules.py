"""Rules drawn at random from all that the form offers."""

from contextlib import suppress

from ginrummy import IllegalMove
from ginrummy.app.screens.rules import OPTIONS
from ginrummy.app.settings.house_rules import MOST, HouseRules

OFFERED = {
    **{name: [value for value, _ in options] for name, options in OPTIONS.items()},
    **{name: [str(points) for points in (0, 1, 20, 31, most)] for name, most in MOST.items()},
    **dict.fromkeys(("hollywood", "spades_double", "big_gin"), (False, True)),
    "start": ("upcard", "eleven cards"),
    "shutout": ("nothing", "game bonus", "total"),
    "next_dealer": ("in turn", "winner", "loser"),
}


def random_control(rng):
    name = rng.choice(list(OFFERED))
    return name, rng.choice(OFFERED[name])


def random_house_rules(rng):
    chosen = HouseRules()
    for name, values in OFFERED.items():
        with suppress(IllegalMove):  # a choice that an earlier one rules out
            chosen = chosen.changed(name, rng.choice(values))
    return chosen


def random_rules(rng):
    return random_house_rules(rng).rules
