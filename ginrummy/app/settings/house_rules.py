"""The rules that the player has chosen, and the form that sets them."""

import re
from dataclasses import dataclass, replace

from ginrummy.engine.events import IllegalMove
from ginrummy.engine.rules import CHOICES, PRESETS, STANDARD, Rules
from ginrummy.records.games import rule_changes, rules_from_json
from ginrummy.records.json_guard import BadRecord, Json, NewerRecord, field

OWN = "own"
OFFERED = ("standard", "traditional", "oklahoma", "straight")
TARGETS = (50, 100, 150, 200, 250, 300, 500)
UPCARD, ELEVEN = "upcard", "eleven cards"
MOST = {
    "gin_bonus": 100,
    "undercut_bonus": 100,
    "big_gin_bonus": 100,
    "hand_bonus": 100,
    "game_bonus": 500,
}

# What each choice in the form does to the rules, by the control's name.
_EFFECTS: dict[str, dict[str | bool, Json]] = {
    "knock_limit": {
        **{
            str(limit): {"knock_limit": limit, "upcard_sets_limit": False, "spades_double": False}
            for limit in range(11)
        },
        UPCARD: {"knock_limit": STANDARD.knock_limit, "upcard_sets_limit": True},
    },
    "shutout": {
        "nothing": {"shutout": "total", "shutout_factor": 1},
        **{what: {"shutout": what, "shutout_factor": 2} for what in CHOICES["shutout"]},
    },
    "start": {UPCARD: {"eleven_card_start": False}, ELEVEN: {"eleven_card_start": True}},
    **{
        name: {choice: {name: choice} for choice in CHOICES[name]}
        for name in ("spades_double", "big_gin", "next_dealer")
    },
}
CONTROLS = ("preset", "target", "hollywood", *_EFFECTS, *MOST)


def preset_name(rules: Rules) -> str:
    """The preset that these are, at any length and with Hollywood or without, or else OWN."""
    plain = _plain(rules)
    return next((name for name in OFFERED if _plain(PRESETS[name]) == plain), OWN)


@dataclass(frozen=True)
class HouseRules:
    """The length and Hollywood go with any preset. The player's own rules outlast a preset."""

    preset: str = "standard"
    own: Rules = STANDARD
    target: int | None = None  # until the player chooses one, each preset has its own
    hollywood: bool = False

    @property
    def rules(self) -> Rules:
        base = self.own if self.preset == OWN else PRESETS[self.preset]
        return replace(base, target=self.target or base.target, hollywood=self.hollywood)

    @property
    def form(self) -> dict[str, str | bool]:
        """What each control shows."""
        rules = self.rules
        shown = {name: v if type(v) is bool else str(v) for name, v in vars(rules).items()}
        shown |= {"preset": self.preset, "start": ELEVEN if rules.eleven_card_start else UPCARD}
        if rules.upcard_sets_limit:
            shown["knock_limit"] = UPCARD
        if rules.shutout_factor == 1:
            shown["shutout"] = "nothing"
        return {name: shown[name] for name in CONTROLS}

    def changed(self, control: str, value: str | bool) -> "HouseRules":
        """Raises IllegalMove, with what the control allows."""
        match control:
            case "preset" if value in (*OFFERED, OWN):
                return replace(self, preset=str(value))
            case "target" if str(value) in map(str, TARGETS):
                return replace(self, target=int(value))
            case "hollywood":
                return replace(self, hollywood=bool(value))
        own = _edited(self.rules, control, value)
        return replace(self, preset=OWN, own=replace(own, hollywood=False))

    def to_json(self) -> Json:
        """Format 1 had only the first four, and they keep their meaning."""
        rules = self.rules
        return {
            "preset": self.preset,
            "target": rules.target,
            "big_gin": rules.big_gin,
            "spades_double": rules.spades_double,
            "target_chosen": self.target is not None,
            "hollywood": self.hollywood,
            "own_rules": rule_changes(self.own),
        }

    @classmethod
    def from_json(cls, data: Json) -> "HouseRules":
        preset, target = field(data, "preset", str, "standard"), field(data, "target", int, 100)
        if preset not in (*OFFERED, OWN):
            raise NewerRecord(preset)
        if target not in TARGETS:
            raise BadRecord("Its setting 'target' has a value that the game doesn’t offer.")
        if "own_rules" not in data:
            return cls._from_format_1(data, preset, target)
        return cls(
            preset,
            rules_from_json(data["own_rules"]),
            target if field(data, "target_chosen", bool) else None,
            field(data, "hollywood", bool),
        )

    @classmethod
    def _from_format_1(cls, data: Json, preset: str, target: int) -> "HouseRules":
        """Its switches become the player's own rules, in play if they changed the preset."""
        base, doubling = PRESETS.get(preset, STANDARD), field(data, "spades_double", bool, False)
        chosen = None if target == base.target else target
        switched = replace(
            base,
            big_gin=field(data, "big_gin", bool, True),
            spades_double=doubling and base.upcard_sets_limit,
        )
        if switched != base:
            return cls(OWN, switched, chosen)
        kept = replace(PRESETS["oklahoma"], spades_double=True) if doubling else STANDARD
        return cls(preset, kept, chosen)


def _plain(rules: Rules) -> Rules:
    return replace(rules, target=STANDARD.target, hollywood=False)


def _edited(rules: Rules, control: str, value: str | bool) -> Rules:
    if control in MOST:
        least = rules.gin_bonus if control == "big_gin_bonus" else 0
        change: Json = {control: _points(str(value), least, MOST[control])}
    elif value in _EFFECTS.get(control, ()):
        change = _EFFECTS[control][value]
    else:
        raise IllegalMove("The form doesn’t offer that.")
    wanted = vars(rules) | change
    if wanted["eleven_card_start"] and wanted["upcard_sets_limit"]:
        raise IllegalMove("With eleven cards to start, there is no upcard to set the knock limit.")
    if wanted["spades_double"] and not wanted["upcard_sets_limit"]:
        raise IllegalMove("Spades double only when the upcard sets the knock limit.")
    wanted["big_gin_bonus"] = max(wanted["big_gin_bonus"], wanted["gin_bonus"])
    return Rules(**wanted)


def _points(typed: str, least: int, most: int) -> int:
    digits = re.fullmatch(r"\s*\+?(\d{1,9})\s*", typed)
    if not (digits and least <= int(digits[1]) <= most):
        raise IllegalMove(f"Type a whole number from {least} to {most}.")
    return int(digits[1])
