"""Every figure of the rules, and the presets."""

import reprlib
from dataclasses import dataclass

from ginrummy.engine.cards import Card

TIMERS = (0, 15, 30, 60)  # seconds for a turn; 0 is no timer


@dataclass(frozen=True)
class Rules:
    knock_limit: int = 10
    upcard_sets_limit: bool = False
    spades_double: bool = False
    gin_bonus: int = 25
    undercut_bonus: int = 25
    big_gin: bool = True
    big_gin_bonus: int = 31
    target: int = 100
    hand_bonus: int = 25
    game_bonus: int = 100
    shutout_factor: int = 2
    stock_floor: int = 2  # a discard that leaves this many in the stock calls the hand off
    idle_turn_limit: int = 50  # and so do this many turns in a row without a draw from it

    def limit_for(self, upcard: Card) -> int:
        """The most deadwood a knock may have in a hand that starts with this upcard."""
        if not self.upcard_sets_limit:
            return self.knock_limit
        return 0 if upcard.rank_name == "ace" else upcard.points

    def stakes_for(self, upcard: Card) -> int:
        return 2 if self.spades_double and upcard.suit_name == "spades" else 1


STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "traditional": Rules(gin_bonus=20, undercut_bonus=10, big_gin=False, hand_bonus=20),
    "oklahoma": Rules(upcard_sets_limit=True, target=150),
    "straight": Rules(knock_limit=0),
    "contest": Rules(big_gin=False, hand_bonus=0, game_bonus=0, shutout_factor=1),
}


def preset(name: str) -> Rules:
    """The rules of that name, in any letter case."""
    rules = PRESETS.get(name.strip().lower())
    if rules is None:
        raise ValueError(
            f"There are no rules called {reprlib.repr(name)}. Try {', '.join(PRESETS)}."
        )
    return rules
