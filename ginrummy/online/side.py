"""One player's side of a link game: what they do, and what they accept from the other side."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ginrummy.engine.deal import other
from ginrummy.engine.events import IllegalMove, Move
from ginrummy.online.agreement import GUEST, HOST, Agreement
from ginrummy.online.invite import Invite
from ginrummy.online.keys import Keys, derive, digest
from ginrummy.online.log import Log
from ginrummy.online.message import PHRASES, Message, OtherProtocol, Remark
from ginrummy.online.names import tidy_name
from ginrummy.records.json_guard import BadRecord, reading


class Obstacle(Enum):
    TABLE_FULL = auto()
    PLAYED_ELSEWHERE = auto()  # another copy of this seat has gone on, too far to follow
    MUST_UPDATE = auto()
    FRIEND_MUST_UPDATE = auto()


@dataclass
class Side:
    invite: Invite
    keys: Keys
    agreement: Agreement
    mine: Message  # what this side wants on the relays
    theirs: Message | None = None  # the friend's messages so far, as one; None until seated
    obstacle: Obstacle | None = field(default=None, compare=False)
    # An imported save can be behind the game. It catches up once it holds both of these.
    _my_later: Message | None = field(default=None, compare=False)
    _their_later: Message | None = field(default=None, compare=False)

    @classmethod
    def sit_down(cls, invite: Invite, keys: Keys, name: str) -> "Side":
        """The holder of the invitation's key is the host. Anyone else asks to be the guest."""
        friend = "" if keys.public == invite.host_key else invite.host_key
        greeting = Message(tidy_name(name), friend, Log(), 0, Remark())
        side = cls(invite, keys, Agreement(invite.rules), greeting)
        side._write(f"sit {digest(side._share(game=1, hand=1))}")
        return side

    @property
    def seat(self) -> int:
        return HOST if self.keys.public == self.invite.host_key else GUEST

    @property
    def friend_name(self) -> str:
        if self.seat == GUEST:
            return self.invite.host_name
        return self.theirs.name if self.theirs else ""

    @property
    def authors(self) -> tuple[str, ...]:
        """The keys worth listening to, or none while anyone may join."""
        return (self.keys.public, self.mine.friend) if self.mine.friend else ()

    @property
    def is_delivered(self) -> bool:
        return self._acknowledged >= self.mine.log.end

    @property
    def may_publish(self) -> bool:
        return self.obstacle not in (Obstacle.TABLE_FULL, Obstacle.PLAYED_ELSEWHERE)

    def play(self, move: Move) -> None:
        self._write_in_play(str(move))

    def resign(self) -> None:
        self._write_in_play("resign")

    def next_hand(self) -> None:
        """Reveal this side's share of the next deck. It is dealt when the friend does too."""
        game, played = (
            self.agreement.games,
            len(self.agreement.game.rounds) if self.agreement.game else 0,
        )
        share, following = self._share(game, played + 1), self._share(game, played + 2)
        self._write_in_play(f"next {share} {digest(following)}")

    def next_game(self) -> None:
        """Offer a rematch, or accept one."""
        game = self.agreement.games + 1
        share, second_hand = self._share(game, hand=1), self._share(game, hand=2)
        rematch = self._share(game + 1, hand=1)
        self._write(f"start {share} {digest(second_hand)} {digest(rematch)}")

    def say(self, phrase: str) -> None:
        if phrase not in PHRASES:
            raise IllegalMove("Choose one of the set phrases.")
        self.mine = replace(self.mine, remark=Remark(self.mine.remark.number + 1, phrase))

    def receive(self, author: str, text: str) -> None:
        """Take in a message signed by `author`, or raise BadRecord and leave the game as it was."""
        is_mine = author == self.keys.public
        if not is_mine and self.mine.friend not in ("", author):
            raise BadRecord("It is signed by someone who has no seat at this table.")
        try:
            message = Message.parse(text)
        except OtherProtocol as error:
            if error.is_newer or not is_mine:
                outdated = Obstacle.MUST_UPDATE if error.is_newer else Obstacle.FRIEND_MUST_UPDATE
                self.obstacle = outdated
            raise
        if is_mine:
            self._hear_myself(message)
        elif message.friend == self.keys.public:
            self._hear_friend(author, message)
        elif message.friend and self.seat == GUEST and not self.theirs:
            self.obstacle = Obstacle.TABLE_FULL

    @property
    def _acknowledged(self) -> int:
        return self.theirs.heard if self.theirs else 0

    def _share(self, game: int, hand: int) -> str:
        """Derived, not drawn, so that every copy of the save can keep this seat's commitments."""
        return derive(self.keys.private, f"game {game} hand {hand}")

    def _write_in_play(self, entry: str) -> None:
        if self.agreement.game and not self.agreement.is_in_play:
            raise IllegalMove("The game is over.")
        self._write(entry)

    def _write(self, entry: str) -> None:
        if not self.may_publish:
            raise IllegalMove("This game can’t be played from here.")
        self.agreement = self.agreement.after(self.seat, entry)
        log = self.mine.log.plus(entry)
        # An earlier hand stays in until it is acknowledged, or a knock could be erased unseen.
        self.mine = replace(self.mine, log=log.since(min(_hand_start(log), self._acknowledged)))

    def _hear_friend(self, author: str, message: Message) -> None:
        if message.heard > (self._my_later or self.mine).log.end:
            self._their_later = message if self.mine.friend else None
            raise BadRecord("It answers moves that were not made here.")
        if not self.theirs and not message.log.entries:
            raise BadRecord("It doesn’t ask for the seat.")
        self._merge(self._my_later or self.mine, message)
        self.mine = replace(self.mine, friend=author)
        if not self.agreement.game and not self.agreement.chairs[self.seat].game_share:
            with reading():  # a damaged save may be unable to keep its commitment
                self.next_game()

    def _hear_myself(self, message: Message) -> None:
        try:
            is_ahead = bool(self.mine.log.news_in(message.log))
        except BadRecord:
            is_ahead = True
        if is_ahead:
            self._my_later, self.obstacle = message, Obstacle.PLAYED_ELSEWHERE
            self.mine = replace(self.mine, friend=self.mine.friend or message.friend)
            self._merge(message, self._their_later or self.theirs)
        elif message.remark > self.mine.remark:
            self.mine = replace(self.mine, remark=message.remark)

    def _merge(self, mine: Message, theirs: Message | None) -> None:
        """Play whatever is new in the two messages: all of it, or none."""
        if not theirs:
            return
        held = self.theirs or replace(theirs, log=Log())
        news = held.log.news_in(theirs.log)
        entries = {self.seat: self.mine.log.news_in(mine.log), other(self.seat): news}
        with reading():
            self.agreement = self.agreement.after_all(entries)
        log = held.log.plus(*news)
        self.theirs = replace(
            held,
            log=log.since(_hand_start(log)),
            heard=max(held.heard, theirs.heard),
            remark=max(held.remark, theirs.remark),
        )
        self.mine = replace(mine, heard=log.end, remark=max(self.mine.remark, mine.remark))
        self.obstacle = self._my_later = self._their_later = None


def _hand_start(log: Log) -> int:
    """The place of the entry that asked for the latest deal."""
    numbered = enumerate(log.entries, log.first)
    deals = [place for place, entry in numbered if entry.startswith(("start", "next"))]
    return deals[-1] if deals else log.first
