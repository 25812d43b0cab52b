"""Games as JSON.

A record holds rule values, concrete decks, moves and awarded points. It never holds a seed, and
reading it never asks a bot to play: both would give other answers in a later version.
"""

import re
from dataclasses import fields, replace

from ginrummy.engine.deal import SEATS, Deal
from ginrummy.engine.events import Move
from ginrummy.engine.game import Game
from ginrummy.engine.notation import parse_cards
from ginrummy.engine.round import Round
from ginrummy.engine.rules import STANDARD, Rules
from ginrummy.engine.scoring import Outcome, Result
from ginrummy.records.json_guard import BadRecord, Json, field, items, number, reading


def rules_to_json(rules: Rules) -> Json:
    return dict(vars(rules))


def rules_from_json(data: object) -> Rules:
    values: Json = {
        rule.name: field(data, rule.name, bool) if rule.type is bool else number(data, rule.name)
        for rule in fields(Rules)
    }
    rules = replace(STANDARD, **values)
    if not rules.target or not rules.shutout_factor:
        raise BadRecord("Its rules can’t be played.")
    return rules


def game_to_json(game: Game) -> Json:
    hands = [
        {
            "dealer": hand.deal.dealer,
            "deck": hand.deal.as_text,
            "salt": hand.deal.salt,
            "moves": list(hand.moves_as_text),
        }
        for hand in game.rounds
    ]
    for hand, result in zip(hands, game.results, strict=False):
        hand["result"] = {**dict(vars(result)), "outcome": result.outcome.value}
    return {"rules": rules_to_json(game.rules), "hands": hands}


def game_from_json(data: object) -> Game:
    """Rebuild a game by playing its moves through the rules. The points awarded stand."""
    rules = rules_from_json(field(data, "rules", dict))
    rounds: list[Round] = []
    results: list[Result] = []
    with reading():
        for hand in items(data, "hands", dict):
            if len(results) < len(rounds):
                raise BadRecord("A hand follows one that is not finished.")
            rounds.append(_round_from_json(hand, rules))
            if rounds[-1].is_over:
                results.append(_result_from_json(field(hand, "result", dict)))
    if not rounds:
        raise BadRecord("It holds no hand.")
    return Game(tuple(rounds), tuple(results))


def _round_from_json(data: Json, rules: Rules) -> Round:
    cards = parse_cards(field(data, "deck", str))
    deal = Deal(cards, field(data, "dealer", int), field(data, "salt", str))
    if not re.fullmatch("[0-9a-f]{0,128}", deal.salt):
        raise BadRecord("Its 'salt' is not hexadecimal.")
    return Round.start(deal, rules, map(Move.parse, items(data, "moves", str)))


def _result_from_json(data: Json) -> Result:
    outcome = Outcome(field(data, "outcome", str))
    if outcome is Outcome.CALLED_OFF:
        return Result(outcome)
    return Result(outcome, number(data, "winner", max(SEATS)), number(data, "points"))
