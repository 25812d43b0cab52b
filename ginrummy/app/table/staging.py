"""From the state of the table to a scene."""

from dataclasses import replace
from math import ceil

from ginrummy.app.modes.practice import PracticeSession
from ginrummy.app.modes.session import Session
from ginrummy.app.modes.walter import WalterSession
from ginrummy.app.saving.store import kind_of
from ginrummy.app.scene import Button, Hand, Marks, Question, Scene, Timer
from ginrummy.app.settings import Settings
from ginrummy.app.table.grouping import layout_groups, marked_groups, own_order, sorted_groups
from ginrummy.app.table.input import Table
from ginrummy.app.table.knocking import gin_given_up, knock_space
from ginrummy.app.text import banter as remarks
from ginrummy.app.text import rulebook
from ginrummy.app.text import showdown as verdict
from ginrummy.app.text import status as words
from ginrummy.engine.deal import other
from ginrummy.engine.events import DRAW, PASS, TAKE, Action, Move
from ginrummy.engine.layout import Melds, arrange
from ginrummy.engine.melds import least_deadwood
from ginrummy.engine.view import Phase, View

_URGENT_SECONDS = 5


def stage(table: Table, settings: Settings) -> Scene:
    session = table.session
    game, view = session.game, session.view
    them = other(view.seat)
    scene = Scene(
        mode="cover",
        kind=kind_of(session.slot),
        deal=game.round.deal.fingerprint,
        mine=Hand(),
        theirs=Hand(face_down=len(game.round.hands[them])),
        marks=Marks(),
        pile=view.pile[-2:],
        pile_size=len(view.pile),
        stock=view.stock,
        progress=(
            view.scores[view.seat] / game.rules.target,
            view.scores[them] / game.rules.target,
        ),
        texts=_texts(session, view, settings),
        rules=rulebook.describe(game.rules),
    )
    if session.covered:
        return _cover(scene, table, view)
    if view.phase is Phase.OVER or session.resigned:
        return _showdown(scene, table, settings)
    return _play(scene, table, view, settings)


def _texts(session: Session, view: View, settings: Settings) -> dict[str, str]:
    minutes, seconds = divmod(int(session.seconds), 60)
    hours = f"{minutes // 60}:" if minutes >= 60 else ""
    names, them = session.voice.names, other(view.seat)
    practice = isinstance(session, PracticeSession)
    return {
        "clock": f"Time {hours}{minutes % 60:02}:{seconds:02}",
        "goal": "Practice" if practice else f"Game to {view.rules.target}",
        "limit": rulebook.limit_notice(view.knock_limit, session.game.round.stakes),
        "opponent-name": names[them],
        "opponent-subtitle": session.subtitle,
        "their-name": names[them],
        "their-score": str(view.scores[them]),
        "my-name": names[view.seat],
        "my-score": str(view.scores[view.seat]),
        "remark": _remark(session, view) if settings.remarks else "",
        "headline": "",
        "deadwood": "",
    }


def _remark(session: Session, view: View) -> str:
    if not isinstance(session, WalterSession):
        return ""
    if view.phase is Phase.OVER:
        return remarks.after_a_hand(view, session.game.results[-1], session.is_played_out)
    return remarks.during_a_hand(view, first_hand=len(session.game.rounds) == 1)


def _cover(scene: Scene, table: Table, view: View) -> Scene:
    voice = table.session.voice
    name = voice.who(view.seat)
    news = table.aside or words.just_happened(view, voice)
    detail = table.message or f"{news} Pass the device to {name}."
    return replace(
        scene,
        texts=scene.texts | {"detail": detail, "cover-title": f"{name}’s turn"},
        buttons={"stock": Button(False), "pile": Button(False), "ready": Button()},
    )


def _showdown(scene: Scene, table: Table, settings: Settings) -> Scene:
    session = table.session
    game, hand, voice = session.game, session.game.round, session.voice

    def shown(seat: int) -> Hand:
        lay_offs: Melds = ()
        if not hand.showdown:
            layout = arrange(hand.hands[seat])
        elif seat == hand.mover:
            layout, lay_offs = hand.showdown.knocker, hand.showdown.defender.lay_offs
        else:
            layout = hand.showdown.defender
        heading = f"{voice.who(seat)}: {verdict.deadwood_sum(layout)}"
        return Hand(layout_groups(layout, settings.sort, lay_offs), heading=heading)

    if session.resigned:
        headline, detail = verdict.resignation(session.resigned, voice), ""
    else:
        headline = verdict.headline(game.results[-1], voice)
        detail = verdict.explanation(hand, voice)
    if isinstance(session, PracticeSession):
        onward = "again"
    else:
        onward = "final-score" if session.is_over else "next-hand"
        detail += f" {verdict.standing(game, voice, session.resigned)}"
    looking_back = ("review-hand", "check-deal") if hand.is_over else ()
    return replace(
        scene,
        mode="showdown",
        mine=shown(session.seat),
        theirs=shown(other(session.seat)),
        marks=Marks(laid_off=hand.showdown.defender.laid_off if hand.showdown else ()),
        pile=(),
        texts=scene.texts | {"headline": headline, "detail": table.message or detail},
        buttons={name: Button() for name in (*looking_back, onward)},
    )


def _play(scene: Scene, table: Table, view: View, settings: Settings) -> Scene:
    session = table.session
    lesson = session.lesson if isinstance(session, PracticeSession) and view.my_turn else None
    advised = lesson.move if lesson else table.hinted
    detail = f"{lesson.lesson} {lesson.task}" if lesson else _status(table, view)
    count = str(least_deadwood(view.hand))
    if table.selected:
        count += f" → {view.deadwood_without(table.selected)}"
    if settings.own_order:
        order = own_order(view.hand, session.orders[view.seat], settings.sort)
        mine = Hand(marked_groups(order, settings.sort), gapless=True)
    else:
        mine = Hand(sorted_groups(view.hand, settings.sort))
    usable = tuple(card for card in view.hand if view.just_drawn and card != view.just_taken)
    return replace(
        scene,
        mode="play",
        mine=mine,
        marks=Marks(usable, table.selected, view.just_drawn, advised.card if advised else None),
        texts=scene.texts | {"detail": table.message or detail, "deadwood": count},
        buttons=_pile_buttons(table, view, advised) | _tool_buttons(session, view, settings),
        timer=_timer(session, view, settings),
        question=_doubt(view, table.in_doubt) if table.in_doubt else None,
    )


def _status(table: Table, view: View) -> str:
    voice = table.session.voice
    said_already = table.aside and not view.my_turn
    news = "" if said_already else words.just_happened(view, voice)
    return " ".join(filter(None, (table.aside, news, words.what_to_do(view, voice))))


def _pile_buttons(table: Table, view: View, advised: Move | None) -> dict[str, Button]:
    buttons = {
        "stock": Button(not view.objection(DRAW), advised == DRAW),
        "pile": Button(bool(view.just_drawn) or not view.objection(TAKE), advised == TAKE),
    }
    if not view.objection(PASS):
        buttons["pass"] = Button(hinted=advised == PASS)
    if space := knock_space(view, table.selected):
        hinted = advised is not None and advised.action in (Action.KNOCK, Action.BIG_GIN)
        buttons["knock"] = Button(True, hinted, space.label, space.caption)
    return buttons


def _tool_buttons(session: Session, view: View, settings: Settings) -> dict[str, Button]:
    buttons = {"sort": Button()} if settings.own_order else {}
    if isinstance(session, WalterSession):
        buttons |= {"hint": Button(view.my_turn), "undo": Button(not session.undo_objection)}
        if settings.newcomer and session.slot == "walter" and not settings.timer:
            buttons["offer-guide"] = Button()
    return buttons


def _timer(session: Session, view: View, settings: Settings) -> Timer | None:
    limit = session.timer(settings)
    if not limit or not view.my_turn:
        return None
    left = max(0, ceil(limit - session.turn_seconds))
    return Timer(left, limit, urgent=left <= _URGENT_SECONDS)


def _doubt(view: View, move: Move) -> Question:
    gin = gin_given_up(view, move)
    verb, doing = (
        ("Knock", "Knocking with") if move.action is Action.KNOCK else ("Throw", "Throwing")
    )
    text = f"{doing} the {move.card and move.card.name} gives it up. Press “{gin}!” to claim it."
    return Question(f"You have {gin}", text, yes=f"Yes, {verb.lower()} anyway", no=f"Keep my {gin}")
