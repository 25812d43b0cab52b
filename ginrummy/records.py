"""Games as JSON, and the guarded reading of any JSON that comes from outside.

A record holds rule values, concrete decks, moves and awarded points. It never holds a seed, and
reading it never asks a bot to play: both would give other answers in a later version.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import Any, TypeVar

from ginrummy.engine.deal import SEATS, Deal
from ginrummy.engine.events import Move
from ginrummy.engine.game import Game
from ginrummy.engine.notation import parse_cards
from ginrummy.engine.round import Round
from ginrummy.engine.rules import STANDARD, Rules
from ginrummy.engine.scoring import Outcome, Result

VERSION = 1
MAX_CHARACTERS = 5_000_000
MAX_NESTING = 20
MAX_FIGURE = 10_000

Json = dict[str, Any]
T = TypeVar("T")

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


class BadRecord(ValueError):
    """Stored or received data that can't be used. The message names the cause."""


def dumps(data: Json) -> str:
    return json.dumps({"version": VERSION, **data}, separators=(",", ":"))


def loads(text: str) -> Json:
    """Read what `dumps` wrote, in this version or an earlier one."""
    data = parse_json(text)
    version = field(data, "version", int)
    if version > VERSION:
        raise BadRecord("It comes from a newer version of the game.")
    if version < 1:
        raise BadRecord("Its version is not one that the game has written.")
    return data


def parse_json(text: str, limit: int = MAX_CHARACTERS) -> Json:
    """Parse a JSON object, refusing at once one that is too long or too deep."""
    if len(text) > limit:
        raise BadRecord(f"It is longer than {limit:,} characters.")
    depth = 0
    for bracket in _BRACKET.finditer(_STRING.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            raise BadRecord(f"It is nested more than {MAX_NESTING} levels deep.")
    try:
        data = json.loads(text)
    except ValueError as error:
        raise BadRecord("It is cut short, or is not JSON.") from error
    if not isinstance(data, dict):
        raise BadRecord("It is JSON, but not of the kind that the game writes.")
    return data


def field(data: object, name: str, kind: type[T]) -> T:
    """One value of a JSON object, which must be there and of exactly that type."""
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise BadRecord(f"Its {name!r} is missing or of the wrong kind.")
    return value


def number(data: object, name: str, most: int = MAX_FIGURE) -> int:
    value = field(data, name, int)
    if not 0 <= value <= most:
        raise BadRecord(f"Its {name!r} is out of range.")
    return value


def items(data: object, name: str, kind: type[T]) -> list[T]:
    values = field(data, name, list)
    if any(type(value) is not kind for value in values):
        raise BadRecord(f"Its {name!r} holds something of the wrong kind.")
    return values


@contextmanager
def reading() -> Iterator[None]:
    """Turn a bad card, move or name inside a record into a bad record."""
    try:
        yield
    except BadRecord:
        raise
    except ValueError as error:
        raise BadRecord(f"Part of it makes no sense: {str(error)[:120].rstrip('.')}.") from error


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
