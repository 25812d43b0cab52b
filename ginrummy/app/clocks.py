"""Time at the table: the time played, the turn timer, and Walter's pause for thought."""

from ginrummy.app.intents import Attend
from ginrummy.app.room import Room
from ginrummy.app.settings import SECONDS_A_MOVE
from ginrummy.engine.events import Move
from ginrummy.engine.game import Game

# A running clock is read every second, so after a gap this long the device must have slept.
LONGEST_GAP = 120.0


class Clocks:
    """`now` is in seconds, on a clock that only runs forward."""

    def __init__(self, room: Room, now: float) -> None:
        self.attention = Attend()
        self._room, self._now = room, now
        self._pondered: Game | None = None  # the position that Walter is thinking about
        self._reply: Move | None = None
        self._bot_due: float | None = None

    @property
    def next_wakeup(self) -> float | None:
        if not self._clock_running:
            return None
        session = self._room.session
        shown = session.turn_seconds if self._timer_running else session.seconds
        next_second = self._now + 1 - shown % 1
        return min(next_second, self._bot_due or next_second)

    def advance(self, now: float) -> None:
        elapsed, self._now = now - self._now, now
        if not 0 < elapsed < LONGEST_GAP:
            return
        if self._timer_running:
            self._room.session.turn_seconds += elapsed
        if self._clock_running:
            self._room.session.seconds += elapsed

    def move_if_due(self) -> bool:
        """Let the timer or Walter play, and say whether either did."""
        room, session = self._room, self._room.session
        if self._timer_running and session.turn_seconds >= session.timer(room.settings):
            room.table.time_out()
            return True
        if self._bot_due is None or self._now < self._bot_due:
            return False
        self._bot_due = None
        if self._reply:
            room.table.play(self._reply)
            return True
        self._reply = session.bot_move()  # he plays it next time, so no one task thinks and paints
        return False

    def schedule_bot(self) -> None:
        session = self._room.session
        pondered = session.game if session.bot_to_move and self._undisturbed else None
        if pondered is not self._pondered:
            self._pondered, self._reply, self._bot_due = pondered, None, None
        if pondered and self._bot_due is None:
            self._bot_due = self._now + SECONDS_A_MOVE[self._room.settings.speed] / 2

    @property
    def _clock_running(self) -> bool:
        return self.attention.visible and not self._room.session.is_over

    @property
    def _undisturbed(self) -> bool:
        room, attention = self._room, self.attention
        is_elsewhere = attention.in_dialog or room.question or room.table.looking_back is not None
        return attention.visible and not is_elsewhere

    @property
    def _timer_running(self) -> bool:
        room, session = self._room, self._room.session
        facing_cards = self.attention.at_table and not (session.covered or room.table.in_doubt)
        timed = bool(session.timer(room.settings)) and not session.is_over
        return timed and self._undisturbed and facing_cards and session.view.my_turn
