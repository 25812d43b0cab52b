"""The one way in: intents and time come in, and a scene goes out. Every change is saved."""

from collections.abc import MutableMapping
from dataclasses import replace

from ginrummy.app.intents import (
    Answer,
    Attend,
    Change,
    Go,
    Hold,
    Intent,
    OpenLink,
    Practise,
    Press,
    Resume,
    ShareDevice,
    Tap,
)
from ginrummy.app.modes import deal_links
from ginrummy.app.modes.device import DeviceSession
from ginrummy.app.modes.online import LinkSession
from ginrummy.app.modes.online_scene import with_link
from ginrummy.app.modes.practice import PracticeSession
from ginrummy.app.modes.session import Session
from ginrummy.app.modes.walter import WalterSession
from ginrummy.app.saving.backup import Backup
from ginrummy.app.saving.slots import READERS, Place
from ginrummy.app.saving.store import Saves
from ginrummy.app.scene import Question, Scene
from ginrummy.app.settings import SECONDS_A_MOVE, Settings
from ginrummy.app.table.input import Table
from ginrummy.app.table.staging import stage
from ginrummy.engine.deal import other
from ginrummy.engine.round import Round
from ginrummy.history.history import History

_NEW_GAME = Question(
    "Start a new game?", "The current game will be lost.", "Yes, start a new game", "Keep playing"
)
_NEW_GAME_FROM_PRACTICE = replace(_NEW_GAME, text="Your game against Walter will be lost.")
_NEW_DEVICE_GAME = replace(_NEW_GAME, text="The current game on this device will be lost.")


class Controller:
    def __init__(self, storage: MutableMapping[str, str], now: float, fragment: str = "") -> None:
        self.saves = Saves(storage, READERS)
        self.link_problem = ""
        self._now = now
        self._attention = Attend()
        self._asking: tuple[Question, Session] | None = None  # and where a yes leads
        self._bot_due: float | None = None
        self._bot_has_thought = False
        self._place = Place()
        self._load()
        self.handle(OpenLink(fragment), now)

    @property
    def session(self) -> Session:
        return self.table.session

    @property
    def level(self) -> str:
        """Walter's level at this table, or in the next game against him."""
        return (self.session if isinstance(self.session, WalterSession) else self.settings).level

    def scene(self) -> Scene:
        scene = stage(self.table, self.settings)
        if isinstance(self.session, LinkSession):
            scene = with_link(scene, self.session)
        return replace(scene, question=self._asking[0]) if self._asking else scene

    def handle(self, intent: Intent, now: float) -> None:
        self._run_clocks(now)
        was_over = self.session.is_over
        self._obey(intent)
        # A change of attention saves only the clocks, which must not undo a clearing of the data.
        only_clocks = isinstance(intent, Attend) and not self.saves.is_as_left(self.session.slot)
        if not only_clocks and not isinstance(intent, Tap | Hold):
            self._save(was_over)
        self._schedule_bot()

    def tick(self, now: float) -> None:
        """Let time pass: the clocks run, and Walter or the timer may move."""
        self._run_clocks(now)
        session = self.session
        if self._timer_running and session.turn_seconds >= session.timer(self.settings):
            self.table.time_out()
        elif self._bot_due is not None and now >= self._bot_due:
            assert isinstance(session, WalterSession)
            move, self._bot_due = session.bot_move(), None
            self._bot_has_thought = not self._bot_has_thought
            if self._bot_has_thought:  # he plays it next time, so no one task thinks and paints
                self._schedule_bot()
                return
            self.table.play(move)
        else:
            return
        self._save(was_over=False)
        self._schedule_bot()

    @property
    def next_wakeup(self) -> float | None:
        """When `tick` next has something to do or to show."""
        if not self._clock_running:
            return None
        shown = self.session.turn_seconds if self._timer_running else self.session.seconds
        next_second = self._now + 1 - shown % 1
        return min(next_second, self._bot_due or next_second)

    def sit_at(self, session: Session) -> None:
        """Put a session on the table, leaving the last one saved as it stands."""
        if session.slot != self.session.slot:
            self.saves.write(self.session.slot, self.session.to_json())
        self.table, self._bot_due, self._asking = Table(session), None, None
        if isinstance(session, PracticeSession):
            self._place = replace(self._place, practising=not session.link)
        else:
            self._place = Place(session.slot)
        self.saves.write("place", self._place.to_json())
        self.saves.write(session.slot, session.to_json())

    def save_all(self) -> None:
        """Bring every slot up to date, for an export."""
        self.saves.write("settings", self.settings.to_json())
        self.saves.write(self.session.slot, self.session.to_json())

    def restore(self, backup: Backup) -> None:
        backup.write_to(self.saves)
        self._load()
        self._schedule_bot()

    def _load(self) -> None:
        self.settings: Settings = self.saves.read("settings") or Settings()
        self._place = self.saves.read("place") or Place()
        self.table = Table(self._saved("practice" if self._place.practising else self._place.slot))
        self._bot_due = None

    def _saved(self, slot: str) -> Session:
        """The session in a slot, or failing that the game against Walter."""
        found = self.saves.read(slot) if slot in self.saves.slots() else None
        if isinstance(found, Session):
            return found
        return WalterSession.new(self.settings) if slot == "walter" else self._saved("walter")

    def _obey(self, intent: Intent) -> None:
        match intent:
            case Attend():
                self._attention = intent
            case Answer(yes):
                self._answer(yes)
            case Change(setting, value):
                self._change(setting, value)
            case OpenLink(fragment):
                self._open_link(fragment)
            case Practise(position, seat, level):
                self.sit_at(PracticeSession.at(position, level or self.level, seat))
            case ShareDevice(names, timer):
                new = DeviceSession.new(names, timer, self.settings)
                self._replace(self.saves.read("device"), new, _NEW_DEVICE_GAME)
            case Resume(slot):
                self._resume(slot)
            case Go():
                self._go(intent)
            case _:
                self.table.handle(intent, self.settings)

    def _go(self, where: Go) -> None:
        session, hand = self.session, self.session.game.round
        match where:
            case Go.NEW_GAME | Go.AGAIN if isinstance(session, LinkSession):
                self.table.handle(Press.REMATCH, self.settings)
            case Go.NEW_GAME if isinstance(session, PracticeSession):
                new = WalterSession.new(self.settings)
                self._replace(self.saves.read("walter"), new, _NEW_GAME_FROM_PRACTICE)
            case Go.NEW_GAME | Go.AGAIN:
                self._replace(session, session.restarted(self.settings), _NEW_GAME)
            case Go.GUIDED_HAND:
                self._change("newcomer", False)
                self.sit_at(PracticeSession.with_guide())
            case Go.SWAP_SEATS if hand.is_over:
                dealt = Round.start(hand.deal, hand.rules)
                self.sit_at(PracticeSession.at(dealt, self.level, other(session.seat)))
            case Go.BACK:
                self._resume(self._place.slot)

    def _resume(self, slot: str) -> None:
        if slot != self.session.slot:
            self.sit_at(self._saved(slot))

    def _replace(self, old: Session | None, new: Session, question: Question) -> None:
        if old and not old.is_over:
            self._asking = question, new
        else:
            self.sit_at(new)

    def _answer(self, yes: bool) -> None:
        asked, self._asking = self._asking, None
        if not asked:
            self.table.answer(yes)
        elif yes:
            self.sit_at(asked[1])

    def _change(self, setting: str, value: str | bool) -> None:
        self.settings = self.settings.changed(setting, value)
        self.saves.write("settings", self.settings.to_json())
        session = self.session
        if isinstance(session, WalterSession):
            if setting == "level" and session.untouched:
                session.level = self.settings.level
            if setting == "timer":
                session.turn_seconds = 0.0

    def _open_link(self, fragment: str) -> None:
        self.link_problem = ""
        if not deal_links.is_deal_link(fragment):
            if isinstance(self.session, PracticeSession) and self.session.link:
                self._go(Go.BACK)
            return
        try:
            deal, level, rules = deal_links.parse(fragment)
        except ValueError as error:
            self.link_problem = self.table.message = f"That deal link doesn’t work. {error}"
            return
        saved = self.saves.read("practice")
        if not saved or saved.link != fragment:
            level = level or self.settings.level
            saved = PracticeSession.at(Round.start(deal, rules), level, link=fragment)
        self.sit_at(saved)

    def _save(self, was_over: bool) -> None:
        session = self.session
        self.table.keep_order(self.settings)
        if session.slot == "walter" and isinstance(session, WalterSession):
            if session.is_over and not was_over:
                self._record(session)
            if self.settings.newcomer and session.game.results:
                self._change("newcomer", False)
        self.saves.write(session.slot, session.to_json())

    def _record(self, session: WalterSession) -> None:
        history = (self.saves.read("history") or History()).with_game(
            session.id,
            session.game,
            level=session.level,
            assisted=session.assisted,
            finished=self._now,
            seconds=int(session.seconds),
        )
        self.saves.write("history", history.to_json())

    @property
    def _clock_running(self) -> bool:
        return self._attention.visible and not self.session.is_over

    @property
    def _undisturbed(self) -> bool:
        return self._attention.visible and not (self._attention.in_dialog or self._asking)

    @property
    def _timer_running(self) -> bool:
        session = self.session
        facing_cards = self._attention.at_table and not (session.covered or self.table.in_doubt)
        timed = bool(session.timer(self.settings)) and not session.is_over
        return timed and self._undisturbed and facing_cards and session.view.my_turn

    def _run_clocks(self, now: float) -> None:
        elapsed, self._now = max(0.0, now - self._now), now
        if self._timer_running:
            self.session.turn_seconds += elapsed
        if self._clock_running:
            self.session.seconds += elapsed

    def _schedule_bot(self) -> None:
        if not (self.session.bot_to_move and self._undisturbed):
            self._bot_due, self._bot_has_thought = None, False
        elif self._bot_due is None:
            self._bot_due = self._now + SECONDS_A_MOVE[self.settings.speed] / 2
