"""Walter's levels, weakest first."""

from dataclasses import dataclass

from ginrummy.engine.game import Bot
from ginrummy.walter import classic, gentle, master, sharp


@dataclass(frozen=True)
class Level:
    name: str
    description: str
    choose: Bot


LEVELS = {
    level.name: level
    for level in (
        Level(
            "gentle",
            "Plays for fun. Misses the odd upcard and pays no attention to what you collect.",
            gentle.choose,
        ),
        Level(
            "classic",
            "Builds melds, remembers what you pick up, and knocks as soon as he can.",
            classic.choose,
        ),
        Level(
            "sharp",
            "Reads your discards and may hold on for Gin, but misjudges a close call.",
            sharp.choose,
        ),
        Level(
            "master",
            "Counts every card, starves your melds, and knows when to knock and when to wait.",
            master.choose,
        ),
    )
}
DEFAULT_LEVEL = "classic"
