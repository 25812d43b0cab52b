"""A named place in the store, and the one kind of value that it holds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, Protocol, Self, TypeVar

from ginrummy.records.json_guard import Json, reading, refuse_unknown

if TYPE_CHECKING:
    from ginrummy.app.saving.store import Store


class Saved(Protocol):
    def to_json(self) -> Json: ...


Value = TypeVar("Value", bound=Saved)


@dataclass(frozen=True)
class Slot(Generic[Value]):
    """A kind of slot that imports in a way of its own overrides `preview` and `receive`."""

    kind: str
    title: str  # what a player would call it
    from_json: Callable[[Json], Value]
    retired: tuple[str, ...] = ()  # fields that older versions wrote, and this one doesn't
    id: str = ""  # where a kind has many slots

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.id}" if self.id else self.kind

    def of(self, id: str) -> Self:
        return replace(self, id=id)

    def parse(self, data: Json) -> Value:
        """Raises BadRecord, or NewerRecord for a field that writing it back would lose."""
        with reading():
            value = self.from_json(data)
        refuse_unknown(data, dict.fromkeys(("version", *self.retired)) | value.to_json())
        return value

    def is_home_of(self, value: Value) -> bool:
        return not self.id

    def preview(self, value: Value, store: "Store") -> str:
        """What importing the value would do, or nothing if that isn't worth a line."""
        if store.has(self):
            return f"The {self.title}, in place of what is here."
        return f"The {self.title}."

    def receive(self, value: Value, store: "Store") -> None:
        """Take in an imported value."""
        store.write(self, value)
