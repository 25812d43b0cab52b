"""The "Play a friend" dialog."""

from ginrummy.app.modes.device import DEVICE_GAME
from ginrummy.app.room import Room


def game_to_resume(room: Room) -> str:
    """The label of the button that returns to a game on this device, if there is one."""
    saved = room.store.read(DEVICE_GAME)
    if not saved or saved.is_over or room.session.slot == DEVICE_GAME:
        return ""
    return f"Carry on: {saved.names[0]} and {saved.names[1]}"
