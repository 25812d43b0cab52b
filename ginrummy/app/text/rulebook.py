"""The rules of a game in words: by name, in one sentence, and in full for the help."""

from ginrummy.app.settings.house_rules import OWN, preset_name
from ginrummy.engine.rules import STANDARD, Rules

NAMES = {
    "standard": "Standard",
    "traditional": "Traditional",
    "oklahoma": "Oklahoma",
    "straight": "Straight",
    OWN: "Our own rules",
}
_DEALING = {
    "in turn": "The players take turns to deal.",
    "winner": "The winner of a hand deals the next.",
    "loser": "The loser of a hand deals the next.",
}
_DEALING_IN_BRIEF = {"in turn": "", "winner": "the winner deals", "loser": "the loser deals"}
_SHUTOUT_IN_BRIEF = {True: "a shutout doubles the total", False: "a shutout doubles the game bonus"}


def title(rules: Rules) -> str:
    name, target = NAMES[preset_name(rules)], rules.target
    return f"{name}, Hollywood to {target}" if rules.hollywood else f"{name}, to {target}"


def summary(rules: Rules) -> str:
    """The length, the knock and its bonuses, then whatever else isn't standard."""
    items = _in_brief(rules)
    usual = _in_brief(STANDARD)[4:]
    return f"{', '.join(item for item in items if item and item not in usual)}."


def describe(rules: Rules) -> tuple[str, ...]:
    lines = (
        *_length(rules),
        "There is no upcard: the non-dealer gets eleven cards, and begins by throwing one."
        if rules.eleven_card_start
        else "",
        _knocking(rules),
        "A spade as the first upcard doubles that hand’s points." if rules.spades_double else "",
        f"Gin earns a bonus of {rules.gin_bonus}." if rules.gin_bonus else "Gin earns no bonus.",
        f"Big Gin earns {rules.big_gin_bonus}." if rules.big_gin else "Big Gin is off.",
        _undercut(rules),
        _calling_off(rules),
        _DEALING[rules.next_dealer] if rules.next_dealer != STANDARD.next_dealer else "",
        _bonuses(rules),
        _shutout(rules),
    )
    return tuple(filter(None, lines))


def shutout_label(rules: Rules) -> str:
    """For its row on the score sheet."""
    if rules.shutout_factor != 2:
        return "Shutout bonus"
    is_total = rules.shutout == "total"
    return "Shutout: the total doubles" if is_total else "Shutout: the game bonus doubles"


def limit_notice(limit: int, stakes: int) -> str:
    """For the table, when this hand is out of the ordinary."""
    words = "" if limit == Rules.knock_limit else f"Knock with {limit}" if limit else "Gin only"
    return " · ".join(filter(None, (words, "Double" if stakes > 1 else "")))


def _in_brief(rules: Rules) -> tuple[str, ...]:
    limit = f"knock with {rules.knock_limit} or less" if rules.knock_limit else "no knocking"
    return (
        f"Three games at once to {rules.target}" if rules.hollywood else f"Game to {rules.target}",
        "the first upcard sets the knock limit" if rules.upcard_sets_limit else limit,
        f"{rules.gin_bonus} for Gin",
        f"{rules.undercut_bonus} for an undercut" if rules.allows_knocking else "",
        f"{rules.big_gin_bonus} for Big Gin" if rules.big_gin else "no Big Gin",
        "spades double" if rules.spades_double else "",
        f"{rules.hand_bonus} for each hand won",
        f"{rules.game_bonus} for the game",
        _SHUTOUT_IN_BRIEF[rules.shutout == "total"]
        if rules.shutout_factor > 1
        else "nothing for a shutout",
        _DEALING_IN_BRIEF[rules.next_dealer],
        "eleven cards to start" if rules.eleven_card_start else "",
    )


def _length(rules: Rules) -> tuple[str, ...]:
    if not rules.hollywood:
        return (f"The first to {rules.target} points wins.",)
    return (
        f"Three games are scored at once, each to {rules.target}. Win two of them to win.",
        "Your first winning hand counts in one game, your second in two, and the rest in all"
        " three. A game that is over takes no more.",
    )


def _knocking(rules: Rules) -> str:
    if rules.upcard_sets_limit:
        return "The first upcard’s value is the most you may knock with. An ace means Gin only."
    if rules.knock_limit:
        return f"You may knock with {rules.knock_limit} or less."
    return "There is no knocking: only Gin wins a hand."


def _undercut(rules: Rules) -> str:
    if not rules.allows_knocking:
        return ""
    bonus = rules.undercut_bonus
    return f"An undercut earns {bonus}." if bonus else "An undercut earns no bonus."


def _calling_off(rules: Rules) -> str:
    """The form has no such rules, but a link made by a program may."""
    floor, turns = rules.stock_floor, rules.idle_turn_limit
    if (floor, turns) == (STANDARD.stock_floor, STANDARD.idle_turn_limit):
        return ""
    return f"A hand is called off when the stock is down to {floor}, or is left for {turns} turns."


def _bonuses(rules: Rules) -> str:
    hand, game = rules.hand_bonus, rules.game_bonus
    if hand and game:
        return f"At the end of a game, each hand won adds {hand} and the winner adds {game}."
    if hand:
        return f"At the end of a game, each hand won adds {hand}."
    return f"At the end of a game, the winner adds {game}." if game else ""


def _shutout(rules: Rules) -> str:
    match rules.shutout, rules.shutout_factor:
        case _, 1:
            return ""
        case "total", 2:
            return "If the loser won no hand, the winner’s total doubles."
        case "total", factor:
            return f"If the loser won no hand, the winner’s total is multiplied by {factor}."
        case _, 2:
            return "If the loser won no hand, the game bonus doubles."
        case _, factor:
            return f"If the loser won no hand, the game bonus is multiplied by {factor}."
