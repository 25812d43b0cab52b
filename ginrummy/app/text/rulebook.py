"""The rules of a game, in sentences for the help."""

from ginrummy.engine.rules import Rules


def describe(rules: Rules) -> tuple[str, ...]:
    lines = [f"The first to {rules.target} points wins.", _knocking(rules)]
    if rules.spades_double:
        lines.append("A spade as the first upcard doubles that hand’s points.")
    lines.append(f"Gin earns a bonus of {rules.gin_bonus}.")
    lines.append(f"Big Gin earns {rules.big_gin_bonus}." if rules.big_gin else "Big Gin is off.")
    if rules.knock_limit:
        lines.append(f"An undercut earns {rules.undercut_bonus}.")
    if rules.hand_bonus or rules.game_bonus:
        lines.append(
            f"At the end, each hand won adds {rules.hand_bonus}"
            f" and the winner adds {rules.game_bonus}."
        )
    if rules.shutout_factor > 1:
        lines.append("If the loser won no hand, the winner’s total doubles.")
    return tuple(lines)


def limit_notice(limit: int, stakes: int) -> str:
    """For the table, when this hand is out of the ordinary."""
    words = "" if limit == Rules.knock_limit else f"Knock with {limit}" if limit else "Gin only"
    return " · ".join(filter(None, (words, "Double" if stakes > 1 else "")))


def _knocking(rules: Rules) -> str:
    if rules.upcard_sets_limit:
        return "The first upcard’s value is the most you may knock with. An ace means Gin only."
    if rules.knock_limit:
        return f"You may knock with {rules.knock_limit} or less."
    return "There is no knocking: only Gin wins a hand."
