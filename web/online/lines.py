"""The link games opened in this visit. They stay connected while another game is on the table."""

from collections.abc import Callable
from dataclasses import dataclass

from pyscript import document, window

from ginrummy.app.intents import Heard
from ginrummy.app.modes.online import OnlineSeat
from ginrummy.app.screens.online import game_at_table, lobby
from ginrummy.online.side import Obstacle, Side
from web.dom import Event, on
from web.online.line import Line
from web.page import Page


@dataclass
class Connection:
    seat: OnlineSeat
    line: Line
    saved: object  # how the side stood when it was last saved


class Lines:
    def __init__(self, page: Page) -> None:
        self.lobby = page.look(lobby)
        self.connections: dict[str, Connection] = {}  # by table
        self.listeners: list[Callable[[Connection], None]] = []
        self._page = page
        page.watch(self._follow_table)
        for target, event in (
            (window, "online"),
            (window, "offline"),
            (document, "visibilitychange"),
        ):
            on(target, event, self._reconnect)

    def open(self, seat: OnlineSeat) -> Connection:
        table_id = seat.side.invite.id
        self.close(table_id)
        line = Line(seat.side, on_change=lambda: self._changed(table_id))
        self.connections[table_id] = Connection(seat, line, _standing(seat.side))
        return self.connections[table_id]

    def close(self, table_id: str) -> None:
        if connection := self.connections.pop(table_id, None):
            connection.line.close()

    def _follow_table(self, *_: object) -> None:
        """Connect the game at the table, and send whatever the player has just done."""
        session = self._page.look(game_at_table)
        if session:
            table_id = session.side.invite.id
            connection = self.connections.get(table_id)
            if not connection or connection.seat is not session:
                connection = self.open(session)
            connection.saved = _standing(session.side)
            connection.line.tick()

    def _changed(self, table_id: str) -> None:
        connection = self.connections.get(table_id)
        if not connection or self._page.stopped:
            self.close(table_id)
            return
        side = connection.seat.side
        if _standing(side) != connection.saved:
            connection.saved = _standing(side)
            if connection.seat is self._page.look(game_at_table):
                self._page.send(Heard())
            else:
                connection.seat = self.lobby.keep(connection.seat)
        if side.obstacle is Obstacle.TABLE_FULL:
            self.close(table_id)
        for listener in self.listeners:
            listener(connection)

    def _reconnect(self, event: Event) -> None:
        if event.type != "visibilitychange" or document.visibilityState == "visible":
            for connection in list(self.connections.values()):
                connection.line.reconnect()


def _standing(side: Side) -> object:
    return side.mine, side.theirs, side.obstacle
