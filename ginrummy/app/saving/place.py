"""Which game the player was at."""

from dataclasses import asdict, dataclass

from ginrummy.app.saving.slot import Slot
from ginrummy.app.saving.store import Store
from ginrummy.records.json_guard import Json, field


@dataclass(frozen=True)
class Place:
    slot: str
    practising: bool = False  # whether `aside` is open over that game
    aside: str = "practice"

    @property
    def on_top(self) -> str:
        return self.aside if self.practising else self.slot

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> "Place":
        aside = field(data, "aside", str, cls.aside)
        return cls(field(data, "slot", str), field(data, "practising", bool), aside)


class _PlaceSlot(Slot[Place]):
    def preview(self, value: Place, store: Store) -> str:
        return ""


PLACE = _PlaceSlot("place", "place at the table", Place.from_json)
