"""What a link game adds to a scene."""

from dataclasses import replace

from ginrummy.app.modes.online import LinkSession
from ginrummy.app.scene import Button, Scene
from ginrummy.app.text import online as link_words
from ginrummy.engine.deal import other


def with_link(scene: Scene, session: LinkSession) -> Scene:
    speaker, phrase = session.talk or (other(session.seat), "")
    detail = f"{scene.texts['detail']} {link_words.readiness(session)}".strip()
    texts = {
        "detail": link_words.obstacle(session.side) or detail,
        "remark": f"You: {phrase}" if speaker == session.seat else phrase,
        "said": phrase and f"“{phrase}” – {session.voice.whom(speaker)}",
    }
    return replace(scene, texts=scene.texts | texts, buttons=_buttons(scene, session))


def _buttons(scene: Scene, session: LinkSession) -> dict[str, Button]:
    buttons = dict(scene.buttons)
    onward = "final-score" if session.is_over else "next-hand"
    if session.is_ready(session.seat):
        del buttons[onward]
        buttons["waiting"] = Button(usable=False)
    elif session.resigned or (session.is_over and session.awaits_me):
        del buttons[onward]
        buttons["rematch"] = Button()
    return buttons | {"offer-rematch" if session.is_over else "offer-resign": Button()}
