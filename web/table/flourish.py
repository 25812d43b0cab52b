"""A short flourish for Gin, Big Gin and an undercut. A tap or a key skips it."""

from pyscript import document

from ginrummy.app.scene import Ending, Scene
from ginrummy.engine.scoring import Outcome
from web.dom import Event, by_id, make, on
from web.page import Page
from web.table.animation import REDUCED_MOTION

# The word, and how many suit signs fly out from it.
_FLOURISHES = {
    Outcome.GIN: ("Gin!", 12),
    Outcome.BIG_GIN: ("Big Gin!", 20),
    Outcome.UNDERCUT: ("Undercut!", 0),
}


def bind(page: Page) -> None:
    stage = by_id("flourish")
    is_showing = False

    def follow(scene: Scene, last: Scene | None) -> None:
        if not scene.ending:
            end()
        elif last and last.mode == "play" and last.deal == scene.deal:
            begin(scene.ending)

    def begin(ending: Ending) -> None:
        nonlocal is_showing
        if ending.outcome not in _FLOURISHES or REDUCED_MOTION.matches:
            return
        word, many = _FLOURISHES[ending.outcome]
        signs = [
            make("i") for _ in range(0 if ending.won is False else many)
        ]  # Walter never gloats
        for at, sign in enumerate(signs):
            sign.style.setProperty("--turn", f"{360 * at // many}deg")
        stage.replaceChildren(*signs, make("strong", text=word))
        stage.dataset.outcome, is_showing = ending.outcome.name, True

    def end(_: Event = None) -> None:
        nonlocal is_showing
        if is_showing:
            is_showing = False
            stage.removeAttribute("data-outcome")
            stage.replaceChildren()

    page.watch(follow)
    on(document, "pointerdown", end)
    on(document, "keydown", end)
    on(stage, "animationend", lambda event: end() if event.target == stage else None)
