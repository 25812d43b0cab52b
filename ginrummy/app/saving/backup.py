"""Export and import: every slot in one file."""

import reprlib
from dataclasses import dataclass
from typing import Any

from ginrummy.app.modes.lobby import Lobby
from ginrummy.app.modes.online import Invitation, LinkSeat
from ginrummy.app.modes.practice import PracticeSession
from ginrummy.app.modes.session import Session
from ginrummy.app.saving.slots import READERS, TITLES
from ginrummy.app.saving.store import Saves, kind_of
from ginrummy.app.text.grammar import counted
from ginrummy.history.history import History
from ginrummy.records.json_guard import MAX_CHARACTERS, BadRecord, Json, field, parse_json
from ginrummy.records.versions import dumps, loads

MAX_BYTES = MAX_CHARACTERS
MAX_SLOTS = 200
_MARK = "gin rummy backup"


def export(saves: Saves) -> str:
    values = {slot: saves.read(slot) for slot in saves.slots()}
    slots = {slot: value.to_json() for slot, value in values.items() if value is not None}
    return dumps({"format": _MARK, "slots": slots})


def refuse_if_too_big(size: int) -> None:
    if size > MAX_BYTES:
        raise BadRecord(f"It is larger than {MAX_BYTES // 1_000_000} MB, which no export is.")


@dataclass(frozen=True)
class Backup:
    """An exported file, read and checked in full before anything is changed."""

    values: dict[str, Any]

    @classmethod
    def read(cls, file: bytes, saves: Saves) -> "Backup":
        refuse_if_too_big(len(file))
        try:
            text = file.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise BadRecord("It is not UTF-8 text.") from error
        if parse_json(text).get("format") != _MARK:
            raise BadRecord("It is not a file that Gin Rummy exported.")
        slots = field(loads(text), "slots", dict)
        if not 0 < len(slots) <= MAX_SLOTS:
            raise BadRecord(f"It holds {len(slots)} saves, and an export has 1 to {MAX_SLOTS}.")
        return cls({slot: _read_slot(slots, slot, saves) for slot in slots})

    def contents(self, saves: Saves) -> list[str]:
        """What the file holds, and what importing would do with each part."""
        here, lobby = saves.slots(), Lobby(saves)
        return [
            _describe(slot, value, slot in here, lobby)
            for slot, value in self.values.items()
            if slot != "place"
        ]

    def write_to(self, saves: Saves) -> None:
        lobby = Lobby(saves)
        for slot, value in self.values.items():
            if isinstance(value, History):
                value = (saves.read(slot) or History()).merged(value)
            elif isinstance(value, LinkSeat):
                if lobby.objection_to(value):
                    continue
                if (held := lobby.find(value.side.invite.id)) and held.slot != slot:
                    saves.delete(held.slot)
            saves.write(slot, value.to_json())


def _read_slot(slots: Json, slot: str, saves: Saves) -> Any:
    if kind_of(slot) not in READERS:
        raise BadRecord(
            f"It holds something called {reprlib.repr(slot)}, which the game doesn’t know."
        )
    value = saves.parse(slot, field(slots, slot, dict))
    if slot != (value.slot if isinstance(value, Session | Invitation) else kind_of(slot)):
        raise BadRecord(f"Its {TITLES[kind_of(slot)]} is under the wrong name.")
    return value


def _describe(slot: str, value: Any, replaces: bool, lobby: Lobby) -> str:
    if isinstance(value, History):
        return f"A history of {counted(value.games_played, 'game')}, to be merged with yours."
    words = f"The {TITLES[kind_of(slot)]}"
    if isinstance(value, Session) and not isinstance(value, PracticeSession):
        scores = zip(value.voice.names, value.game.scores, strict=True)
        words += f" ({', '.join(f'{name} {score}' for name, score in scores)})"
    if isinstance(value, LinkSeat) and (objection := lobby.objection_to(value)):
        return f"{words} is left out, because {objection}."
    return f"{words}, in place of what is here." if replaces else f"{words}."
