"""Walter's small talk. It is made from the player's view, so it can't give his hand away."""

from dataclasses import replace

from ginrummy.app.scene import Scene
from ginrummy.engine.events import Action
from ginrummy.engine.game import Game
from ginrummy.engine.scoring import Outcome, Result
from ginrummy.engine.view import View

_THIN_STOCK = 6
_AFTER_A_HAND = {
    (Outcome.KNOCK, True): ("Nicely timed.", "You caught me there.", "Well played."),
    (Outcome.KNOCK, False): ("The cards were kind to me.", "The next one may be yours."),
    (Outcome.UNDERCUT, True): ("An undercut! Well held.", "I knocked too soon."),
    (Outcome.UNDERCUT, False): ("Bad luck. That happens to us all.",),
    (Outcome.GIN, True): ("Gin! That’s a lovely hand.", "Not a card out of place."),
    (Outcome.GIN, False): ("That last card was a gift.",),
    (Outcome.BIG_GIN, True): ("All eleven! I’ll remember that one.",),
    (Outcome.BIG_GIN, False): ("I don’t see that often myself.",),
    (Outcome.CALLED_OFF, False): ("Neither of us gave an inch.",),
}


def dress(scene: Scene, game: Game, seat: int, game_over: bool, speaks: bool) -> Scene:
    view = game.view(seat)
    if game.round.is_over:
        remark = _after_a_hand(view, game.results[-1], game_over)
    else:
        remark = _during_a_hand(view, first_hand=len(game.rounds) == 1)
    return replace(scene, texts=scene.texts | {"remark": remark}) if speaks else scene


def _during_a_hand(view: View, first_hand: bool) -> str:
    mine = [event.action for event in view.events if event.seat == view.seat]
    if not mine:
        return "Good to see you. Good luck!" if first_hand else ""
    if Action.TAKE in mine[-2:] and mine.count(Action.TAKE) == 3:
        return "I’d better watch what I throw."
    return "The stock is getting thin." if _THIN_STOCK - 1 <= view.stock <= _THIN_STOCK else ""


def _after_a_hand(view: View, result: Result, game_over: bool) -> str:
    won = result.winner == view.seat
    if game_over:
        return "A fine game. Well done!" if won else "Thank you for the game."
    choices = _AFTER_A_HAND[result.outcome, won]
    return choices[len(view.events) % len(choices)]
