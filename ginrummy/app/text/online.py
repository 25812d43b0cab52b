"""What the table says in a game by link."""

from ginrummy.online.side import Obstacle, Side

_OBSTACLES = {
    Obstacle.TABLE_FULL: "The table is full: someone else has joined. Ask for a new invitation.",
    Obstacle.PLAYED_ELSEWHERE: "This game has gone on in another browser. Carry on there.",
    Obstacle.MUST_UPDATE: "Your friend has a newer version of the game. Update yours to go on.",
    Obstacle.FRIEND_MUST_UPDATE: "Your friend has an older version. Ask them to update the game.",
}


def obstacle(side: Side) -> str:
    return _OBSTACLES[side.obstacle] if side.obstacle else ""
