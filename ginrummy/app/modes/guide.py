"""The guided hand: a set deal, with both players' moves and a lesson for each of yours."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ginrummy.app.commands import Command
from ginrummy.app.modes.single_hand import SingleHand
from ginrummy.app.room import Room
from ginrummy.app.session import Advice, Session, SessionSlot
from ginrummy.app.settings import Settings
from ginrummy.engine.cards import DECK, without
from ginrummy.engine.deal import Deal
from ginrummy.engine.events import IllegalMove, Move
from ginrummy.engine.game import Game
from ginrummy.engine.notation import parse_cards
from ginrummy.records.json_guard import Json


class Step(NamedTuple):
    move: Move
    lesson: str = ""
    task: str = ""


_DEALT = parse_cards(
    "4H 5H 6H 9S 9D JC QC 2D 8D KH  AS 2S 3S 6C 6D 6S 7H 4C 8C TD  9C  QS 3C JH KC",
)
DEAL = Deal((*_DEALT, *without(DECK, *_DEALT)), dealer=1)

STEPS = (
    Step(
        Move.parse("take"),
        "Collect melds: runs, like your 4, 5, 6 of hearts, and sets of one rank.",
        "Tap the 9 of clubs to make a set of nines.",
    ),
    Step(
        Move.parse("throw KH"),
        "Cards in no meld are deadwood, and count against you.",
        "Tap the king of hearts, then the discard pile, to throw it.",
    ),
    Step(Move.parse("draw")),
    Step(Move.parse("throw QS")),
    Step(
        Move.parse("draw"),
        "Each turn you draw one card and throw one. Walter’s queen of spades is no use to you.",
        "Tap the stock to draw.",
    ),
    Step(
        Move.parse("throw 8D"),
        "Keep the jack and queen of clubs: one more club makes a run.",
        "Throw the 8 of diamonds to lower your deadwood.",
    ),
    Step(Move.parse("draw")),
    Step(Move.parse("throw JH")),
    Step(
        Move.parse("draw"),
        "Aces count 1 and picture cards 10. Get down to 10 or less and you can end the hand.",
        "Draw from the stock again.",
    ),
    Step(
        Move.parse("knock 3C"),
        "A run! Now you can knock, and score if Walter has more deadwood.",
        "Tap the 3 of clubs, then Knock.",
    ),
)


@dataclass(kw_only=True)
class GuidedSession(SingleHand):
    @classmethod
    def new(cls) -> "GuidedSession":
        return cls(game=Game.start(DEAL), level="gentle")

    @property
    def slot(self) -> SessionSlot["GuidedSession"]:
        return GUIDE

    @property
    def subtitle(self) -> str:
        return "Guided hand"

    @property
    def lesson(self) -> Advice | None:
        step = self._step
        return Advice(f"{step.lesson} {step.task}", step.move) if step and step.task else None

    def timer(self, settings: Settings) -> int:
        return 0

    def restart(self, settings: Settings) -> Session:
        return self.new()

    def amend(self, settings: Settings) -> Settings:
        return replace(settings, newcomer=False)

    def play(self, move: Move) -> None:
        if self._step and move != self._step.move:
            raise IllegalMove(f"Let’s keep to the lesson. {self._step.task}")
        super().play(move)

    def bot_move(self) -> Move:
        return self._step.move if self._step else super().bot_move()

    def hint(self) -> Advice:
        return Advice(self._step.task) if self._step and self._step.task else super().hint()

    @property
    def _step(self) -> Step | None:
        """None at the end, and in a guide from another version, which goes on as plain practice."""
        hand, made = self.game.round, len(self.game.round.events)
        on_script = hand.deal == DEAL and hand.moves == tuple(step.move for step in STEPS[:made])
        return STEPS[made] if on_script and made < len(STEPS) else None

    @classmethod
    def from_json(cls, data: Json) -> "GuidedSession":
        return cls(**cls.shared_fields(data))


GUIDE = SessionSlot("guide", "guided hand", GuidedSession.from_json)


class StartGuide(Command):
    def apply(self, room: Room) -> None:
        room.sit_at(GuidedSession.new())
