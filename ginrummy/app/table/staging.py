"""From the state of the table to a scene."""

from dataclasses import replace
from math import ceil

from ginrummy.app.scene import Button, Hand, Marks, Question, Scene, Timer
from ginrummy.app.session import Session
from ginrummy.app.settings import Settings
from ginrummy.app.table.grouping import layout_groups, marked_groups, own_order, sorted_groups
from ginrummy.app.table.input import TableInput
from ginrummy.app.table.knocking import gin_given_up, knock_space
from ginrummy.app.text import rulebook, showdown, status
from ginrummy.engine.deal import other
from ginrummy.engine.events import DRAW, PASS, TAKE, Action, Move
from ginrummy.engine.layout import Melds, arrange
from ginrummy.engine.melds import least_deadwood
from ginrummy.engine.scoring import Outcome
from ginrummy.engine.view import Phase, View

_URGENT_SECONDS = 5
_KNOCK_LABELS = {Outcome.KNOCK: "Knock", Outcome.GIN: "Gin!", Outcome.BIG_GIN: "Big Gin!"}


def stage(table: TableInput, settings: Settings) -> Scene:
    return table.session.dress(_undressed(table, settings), settings)


def _undressed(table: TableInput, settings: Settings) -> Scene:
    session = table.session
    game, view = session.game, session.view
    them = other(view.seat)
    scene = Scene(
        mode="cover",
        kind=session.slot.kind,
        is_aside=session.is_aside,
        link=session.link,
        settings=settings,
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
        texts=_texts(session, view),
        rules=rulebook.describe(game.rules),
    )
    if session.covered:
        return _cover(scene, table, view)
    if view.phase is Phase.OVER or session.resigned:
        return _showdown(scene, table, settings)
    return _play(scene, table, view, settings)


def _texts(session: Session, view: View) -> dict[str, str]:
    minutes, seconds = divmod(int(session.seconds), 60)
    hours = f"{minutes // 60}:" if minutes >= 60 else ""
    names, them = session.voice.names, other(view.seat)
    return {
        "clock": f"Time {hours}{minutes % 60:02}:{seconds:02}",
        "goal": f"Game to {view.rules.target}",
        "limit": rulebook.limit_notice(view.knock_limit, session.game.round.stakes),
        "opponent-name": names[them],
        "opponent-subtitle": session.subtitle,
        "their-name": names[them],
        "their-score": str(view.scores[them]),
        "my-name": names[view.seat],
        "my-score": str(view.scores[view.seat]),
        "remark": "",
        "headline": "",
        "deadwood": "",
    }


def _cover(scene: Scene, table: TableInput, view: View) -> Scene:
    voice = table.session.voice
    name = voice.who(view.seat)
    news = table.aside or status.just_happened(view, voice)
    detail = table.message or f"{news} Pass the device to {name}."
    return replace(
        scene,
        texts=scene.texts | {"detail": detail, "cover-title": f"{name}’s turn"},
        buttons={"stock": Button(False), "pile": Button(False), "ready": Button()},
    )


def _showdown(scene: Scene, table: TableInput, settings: Settings) -> Scene:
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
        heading = f"{voice.who(seat)}: {showdown.deadwood_sum(layout)}"
        return Hand(layout_groups(layout, settings.sort, lay_offs), heading=heading)

    if session.resigned:
        headline, detail = showdown.resignation(session.resigned, voice), ""
    else:
        headline = showdown.headline(game.results[-1], voice)
        detail = showdown.explanation(hand, voice)
    if not session.is_aside:
        detail += f" {session.standing}"
    looking_back = ("review-hand", "check-deal") if hand.is_over else ()
    return replace(
        scene,
        mode="showdown",
        mine=shown(session.seat),
        theirs=shown(other(session.seat)),
        marks=Marks(laid_off=hand.showdown.defender.laid_off if hand.showdown else ()),
        pile=(),
        texts=scene.texts | {"headline": headline, "detail": table.message or detail},
        buttons={name: Button() for name in (*looking_back, session.onward)},
    )


def _play(scene: Scene, table: TableInput, view: View, settings: Settings) -> Scene:
    session = table.session
    lesson = session.lesson if view.my_turn else None
    advised = lesson.move if lesson else table.hinted
    detail = lesson.text if lesson else _status(table, view)
    count = str(least_deadwood(view.hand))
    if table.selected:
        count += f" → {view.deadwood_without(table.selected)}"
    if settings.own_order:
        order = own_order(view.hand, session.orders[view.seat], settings.sort)
        mine = Hand(marked_groups(order, settings.sort), gapless=True)
    else:
        mine = Hand(sorted_groups(view.hand, settings.sort))
    usable = tuple(card for card in view.hand if view.must_discard and card != view.just_taken)
    return replace(
        scene,
        mode="play",
        mine=mine,
        marks=Marks(usable, table.selected, view.just_drawn, advised.card if advised else None),
        texts=scene.texts | {"detail": table.message or detail, "deadwood": count},
        buttons=_pile_buttons(table, view, advised) | _tool_buttons(session, settings),
        timer=_timer(session, view, settings),
        question=_doubt(view, table.in_doubt) if table.in_doubt else None,
    )


def _status(table: TableInput, view: View) -> str:
    voice = table.session.voice
    said_already = table.aside and not view.my_turn
    news = "" if said_already else status.just_happened(view, voice)
    return " ".join(filter(None, (table.aside, news, status.what_to_do(view, voice))))


def _pile_buttons(table: TableInput, view: View, advised: Move | None) -> dict[str, Button]:
    buttons = {
        "stock": Button(not view.objection(DRAW), advised == DRAW),
        "pile": Button(view.must_discard or not view.objection(TAKE), advised == TAKE),
    }
    if not view.objection(PASS):
        buttons["pass"] = Button(hinted=advised == PASS)
    if space := knock_space(view, table.selected):
        hinted = advised is not None and advised.action in (Action.KNOCK, Action.BIG_GIN)
        buttons["knock"] = Button(
            True, hinted, _KNOCK_LABELS[space.outcome], space.caption, space.outcome.name
        )
    return buttons


def _tool_buttons(session: Session, settings: Settings) -> dict[str, Button]:
    return ({"sort": Button()} if settings.own_order else {}) | session.tools(settings)


def _timer(session: Session, view: View, settings: Settings) -> Timer | None:
    limit = session.timer(settings)
    if not limit or not view.my_turn:
        return None
    left = max(0, ceil(limit - session.turn_seconds))
    return Timer(left, limit, urgent=left <= _URGENT_SECONDS)


def _doubt(view: View, move: Move) -> Question:
    gin = "Big Gin" if gin_given_up(view, move) is Outcome.BIG_GIN else "Gin"
    verb, doing = (
        ("Knock", "Knocking with") if move.action is Action.KNOCK else ("Throw", "Throwing")
    )
    text = f"{doing} the {move.card and move.card.name} gives it up. Press “{gin}!” to claim it."
    return Question(f"You have {gin}", text, yes=f"Yes, {verb.lower()} anyway", no=f"Keep my {gin}")
