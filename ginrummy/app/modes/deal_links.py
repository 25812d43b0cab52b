"""Deal links: `#deal=` and 52 cards, then perhaps `&dealer=you`, `&level=` and `&rules=`."""

import reprlib
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl

from ginrummy.app.modes.solo import WALTER, YOU
from ginrummy.engine.deal import Deal
from ginrummy.engine.notation import parse_cards
from ginrummy.engine.round import Round
from ginrummy.engine.rules import PRESETS, STANDARD, Rules, preset
from ginrummy.walter.levels import LEVELS

MAX_LENGTH = 2000
_DEALERS = {"you": YOU, "walter": WALTER}


class DealLink(NamedTuple):
    deal: Deal
    level: str | None
    rules: Rules


def parse(fragment: str) -> DealLink:
    """Raises ValueError with a sentence that names what is wrong."""
    if len(fragment) > MAX_LENGTH:
        raise ValueError(f"It is longer than {MAX_LENGTH} characters.")
    # A link at the end of a sentence picks up its punctuation.
    pairs = parse_qsl(fragment.rstrip(".,;!?)> "), keep_blank_values=True)
    parts = {name.strip().lower(): value.strip() for name, value in pairs}
    cards = parse_cards(parts.get("deal", ""))
    dealer = parts.get("dealer", "walter").lower()
    if dealer not in _DEALERS:
        raise ValueError(f"The dealer is “you” or “walter”, not {reprlib.repr(dealer)}.")
    level = parts["level"].lower() if "level" in parts else None
    if level is not None and level not in LEVELS:
        raise ValueError(f"Walter has no level {reprlib.repr(level)}. Try {', '.join(LEVELS)}.")
    return DealLink(Deal(cards, _DEALERS[dealer]), level, preset(parts.get("rules", "standard")))


def fragment_for(hand: Round, seat: int, level: str) -> str:
    """The link that gives someone the cards `seat` was dealt."""
    deal = hand.deal if seat == YOU else hand.deal.swapped()
    fragment = f"deal={deal.as_text}" + ("&dealer=you" if deal.dealer == YOU else "")
    name = _nearest_preset(hand.rules)
    return f"{fragment}&level={level}" + ("" if PRESETS[name] is STANDARD else f"&rules={name}")


def _nearest_preset(rules: Rules) -> str:
    """A link names a preset, so the switches and the length are left out of the match."""

    def core(rules: Rules) -> Rules:
        return replace(rules, target=1, big_gin=True, spades_double=False)

    return next((name for name, known in PRESETS.items() if core(known) == core(rules)), "standard")
