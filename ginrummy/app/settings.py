"""The player's choices. Each field has a control of the same name in the page."""

from dataclasses import asdict, dataclass, fields, replace

from ginrummy.app.saving.slot import Slot
from ginrummy.engine.rules import PRESETS, TIMERS, Rules
from ginrummy.records.json_guard import BadRecord, Json
from ginrummy.walter.levels import DEFAULT_LEVEL, LEVELS

SECONDS_A_MOVE = {"slow": 1.6, "normal": 0.7, "fast": 0.15}

Choice = str | int | bool

_CHOICES: dict[str, tuple[Choice, ...]] = {
    "level": tuple(LEVELS),
    "preset": ("standard", "traditional", "oklahoma", "straight"),
    "target": (50, 100, 150),
    "timer": TIMERS,
    "sort": ("rank", "suit"),
    "speed": tuple(SECONDS_A_MOVE),
    "colour": ("green", "blue", "red", "grey"),
}


@dataclass(frozen=True)
class Settings:
    level: str = DEFAULT_LEVEL
    preset: str = "standard"
    target: int = 100
    big_gin: bool = True
    spades_double: bool = False
    timer: int = 0
    sort: str = "rank"
    own_order: bool = False
    speed: str = "normal"
    colour: str = "green"
    four_colours: bool = False
    remarks: bool = True
    sound: bool = False
    shortcuts: bool = True
    newcomer: bool = True  # is offered the guided hand

    @property
    def rules(self) -> Rules:
        """The rules of the next new game."""
        base = PRESETS[self.preset]
        doubling = self.spades_double and base.upcard_sets_limit
        return replace(base, target=self.target, big_gin=self.big_gin, spades_double=doubling)

    def changed(self, name: str, value: str | bool) -> "Settings":
        """With one control's new value. A preset fills in its length and Big Gin."""
        change: Json = {name: next(known for known in choices(name) if str(known) == str(value))}
        if name == "preset":
            chosen = PRESETS[change[name]]
            change |= {"target": chosen.target, "big_gin": chosen.big_gin}
        return replace(self, **change)

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> "Settings":
        """A setting that is missing takes its default, so adding one needs no migration."""
        given = {field.name: data[field.name] for field in fields(cls) if field.name in data}
        for name, value in given.items():
            if type(value) is not type(choices(name)[0]) or value not in choices(name):
                raise BadRecord(f"Its setting {name!r} has a value that the game doesn’t offer.")
        return cls(**given)


SETTINGS = Slot("settings", "settings", Settings.from_json)


def choices(name: str) -> tuple[Choice, ...]:
    return _CHOICES.get(name, (False, True))
