"""One table's post: which message is due to go out, and what has been heard and when."""

from dataclasses import replace
from math import inf

from ginrummy.engine.deal import other
from ginrummy.online.clock import MINUTE, Clock
from ginrummy.online.letter import Letter
from ginrummy.online.shelf import Event
from ginrummy.online.side import Side
from ginrummy.records.json_guard import BadRecord

RECEIPT_DELAY = 2.0  # seconds to wait for a move that would carry the receipt anyway
GRACE = 10.0  # seconds by which a receipt, or a timer's move, may be late
LONGEST_THOUGHT = 3 * MINUTE


class Mailbox:
    def __init__(self, side: Side, clock: Clock) -> None:
        self.side, self._clock = side, clock
        self.receipt_due = inf
        self._message = side.outgoing
        self._text = str(self._message)
        self._has_changed = side.is_removed
        self._taken: dict[str, str] = {}  # by author, since each relay brings the same message
        self._seen = side.mine, side.theirs
        self._quiet_since = self._when(max(side.dates.moved, side.dates.heard) or int(clock.date()))

    @property
    def letter(self) -> Letter:
        side = self.side
        is_at_rest = side.is_finished and side.is_delivered and not self._has_changed
        text = self._text if side.may_publish and not is_at_rest else ""
        return Letter(side.invite.topic, side.invite.cipher_key, side.keys, side.mine.friend, text)

    @property
    def away_due(self) -> float:
        """When a friend who is being waited for counts as away, unless they are heard from."""
        side, agreement = self.side, self.side.agreement
        if not agreement.game or not agreement.awaits(other(side.seat)) or side.is_closed:
            return inf
        if not side.is_delivered:
            return self._quiet_since + GRACE
        is_timed = side.invite.timer and agreement.is_in_play and not agreement.game.round.is_over
        return self._quiet_since + (side.invite.timer + GRACE if is_timed else LONGEST_THOUGHT)

    def refresh(self) -> bool:
        """Take up what has happened at the table. Returns whether the message has changed."""
        side = self.side
        if (side.mine, side.theirs) != self._seen:
            if side.mine.log.end != self._seen[0].log.end:
                side.dates = side.dates._replace(moved=int(self._clock.date()))
            self._seen, self._quiet_since = (side.mine, side.theirs), self._clock.now()
        latest = side.outgoing
        if latest == self._message:
            return False
        notes = self._message.notes._replace(phrases_heard=latest.notes.phrases_heard)
        is_receipt = latest == replace(self._message, heard=latest.heard, notes=notes)
        if is_receipt and self._clock.now() < self.receipt_due:
            if notes != self._message.notes or not self._friend_is_mid_turn:
                self.receipt_due = min(self.receipt_due, self._clock.now() + RECEIPT_DELAY)
            return False
        self._message, self._text, self.receipt_due = latest, str(latest), inf
        self._has_changed = True
        return True

    def receive(self, event: Event, *, is_stored: bool) -> None:
        if self._taken.get(event.author) == event.text:
            return
        side, before = self.side, self.side.theirs
        try:
            side.receive(event.author, event.text)
        except BadRecord:
            return
        if event.author in (side.keys.public, side.mine.friend):
            self._taken[event.author] = event.text
        if event.author == side.mine.friend and (side.theirs != before or not side.dates.heard):
            today = int(self._clock.date())
            # What arrives as it is sent needs no trust in the friend's clock.
            self._date_news(max(1, min(event.stamp, today)) if is_stored else today)

    def _date_news(self, date: int) -> None:
        side, (mine, _) = self.side, self._seen
        has_moved = side.mine.heard != mine.heard or not side.dates.moved
        moved = max(date, side.dates.moved) if has_moved else side.dates.moved
        side.dates = side.dates._replace(heard=date, moved=moved)
        if side.mine.log.end == mine.log.end:  # or else `refresh` has a move of ours to date
            self._seen = side.mine, side.theirs
            self._quiet_since = self._when(max(date, moved))

    def _when(self, date: int) -> float:
        """A past date, by the forward clock."""
        return self._clock.now() - max(0, int(self._clock.date()) - date)

    @property
    def _friend_is_mid_turn(self) -> bool:
        game, friend = self.side.agreement.game, other(self.side.seat)
        has_drawn = game and game.round.events and game.view(friend).must_discard
        return bool(has_drawn and self.side.agreement.is_in_play)
