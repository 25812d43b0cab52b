"""What the dialogs of play by link draw on."""

from ginrummy.app.modes.lobby import Lobby
from ginrummy.app.modes.online import OnlineSession
from ginrummy.app.room import Room


def lobby(room: Room) -> Lobby:
    return Lobby(room.store)


def game_at_table(room: Room) -> OnlineSession | None:
    return room.session if isinstance(room.session, OnlineSession) else None
