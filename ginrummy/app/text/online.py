"""What is said about a game by link: who is waiting for whom, and what they have said."""

from ginrummy.app.text import rulebook
from ginrummy.app.text.dates import day, moment
from ginrummy.engine.deal import other
from ginrummy.engine.rules import STANDARD
from ginrummy.online.agreement import HOST
from ginrummy.online.invite import Invite
from ginrummy.online.news import News
from ginrummy.online.side import Obstacle, Side
from ginrummy.online.talk import Phrase

PHRASES = {
    Phrase.HELLO: "Hello!",
    Phrase.GOOD_LUCK: "Good luck!",
    Phrase.WELL_PLAYED: "Well played.",
    Phrase.THANK_YOU: "Thank you.",
    Phrase.OH_NO: "Oh no!",
    Phrase.BACK_SOON: "Back in a moment.",
    Phrase.LATER: "Let’s go on later.",
    Phrase.GOOD_GAME: "Good game!",
}
REMOVED = "You removed this game from this device. To play again, one of you can send a new link."
_UNKNOWN_PHRASE = "(Update the game to read this.)"
_OBSTACLES = {
    Obstacle.TABLE_FULL: (
        "The table is full. If the seat was yours in another browser, carry on there."
        " If not, ask for a new invitation."
    ),
    Obstacle.WITHDRAWN: "Your friend has left this table. To play, one of you can send a new link.",
    Obstacle.PLAYED_ELSEWHERE: "This game has gone on in another browser. Carry on there.",
    Obstacle.MUST_UPDATE: "Your friend has a newer version of the game. Update yours to go on.",
    Obstacle.FRIEND_MUST_UPDATE: "Your friend has an older version. Ask them to update the game.",
}
_NEWS = {
    News.TURN: "Your turn with {friend}",
    News.JOINED: "{friend} has joined",
    News.REMATCH: "{friend} asks for a rematch",
    News.RESIGNED: "{friend} resigned",
    News.GAME_OVER: "The game with {friend} is over",
    News.OBSTACLE: "The game with {friend} can’t go on",
    News.PHRASE: "{friend} said something",
}


def friend_of(side: Side) -> str:
    return side.friend_name if side.friend_name.casefold() not in ("", "you") else "Friend"


def invites_you(invite: Invite) -> str:
    name = invite.host_name
    return f"{name} invites you to play" if name else "A friend invites you to play"


def timer(invite: Invite) -> str:
    return f"{invite.timer} seconds a turn." if invite.timer else "No turn timer."


def own_link(invite: Invite) -> str:
    return (
        f"{invite.host_name} made this invitation. If that is you, don’t join:"
        " you would take your friend’s seat. Send them the link instead."
    )


def obstacle(side: Side) -> str:
    return _OBSTACLES[side.obstacle] if side.obstacle else ""


def headline(news: News, side: Side) -> str:
    return _NEWS[news].format(friend=friend_of(side))


def spoken(phrases: tuple[Phrase | None, ...]) -> str:
    return " ".join(PHRASES[phrase] if phrase else _UNKNOWN_PHRASE for phrase in phrases)


def readiness(side: Side) -> str:
    """Between hands and between games."""
    agreement, friend = side.agreement, friend_of(side)
    if side.friend_has_left:
        return f"{friend} has left this table."
    if side.is_closed:
        return ""
    if agreement.is_ready(side.seat):
        return f"Waiting for {friend}."
    if not agreement.is_ready(other(side.seat)):
        return ""
    return f"{friend} is ready." if agreement.is_in_play else f"{friend} asks for a rematch."


def absence(side: Side, today: float) -> str:
    if not side.dates.heard:
        return f"{friend_of(side)} is away."
    return f"{friend_of(side)} has been away since {moment(side.dates.heard, today)}."


def stopped_timer(side: Side) -> str:
    is_timed = side.invite.timer and side.agreement.is_in_play
    return "The timer stops while they are away." if is_timed else ""


def timed_out(side: Side) -> str:
    return f"The timer moved for {friend_of(side)}." if side.friend_timed_out else ""


def tally(side: Side) -> str:
    """Across the rematches, once there has been one."""
    if not any(side.agreement.earlier_wins):
        return ""
    wins, friend = side.agreement.wins, friend_of(side)
    return f"Games: you {wins[side.seat]}, {friend} {wins[other(side.seat)]}"


def title(side: Side) -> str:
    if side.agreement.game or (side.seat == HOST and side.theirs):
        return f"Game with {friend_of(side)}"
    if side.seat == HOST:
        return "Your invitation"
    name = side.invite.host_name
    return f"Invitation from {name}" if name else "Invitation from a friend"


def particulars(side: Side, today: float) -> str:
    """What tells a table from another with the same friend. Both players see the same number."""
    invite, dates = side.invite, side.dates
    parts = [f"Table {int(invite.id, 16) % 900 + 100}"]
    if dates.started:
        parts.append(f"Started {(day if side.agreement.game else moment)(dates.started, today)}")
    if dates.moved and side.agreement.game:
        parts.append(f"Last move {moment(dates.moved, today)}")
    if invite.rules != STANDARD:
        parts.append(rulebook.title(invite.rules))
    return " · ".join(filter(None, (*parts, tally(side))))


def wait(side: Side) -> str:
    """For the first deal."""
    name = side.friend_name
    if side.seat != HOST and name:
        return f"Waiting for {name} to open the game…"
    if side.seat != HOST:
        return "Waiting for your friend to open the game…"
    if side.theirs and name:
        return f"{name} has joined. Waiting to hear back…"
    if side.theirs:
        return "Your friend has joined. Waiting to hear back…"
    return "Waiting for your friend to join…"


def standing(side: Side) -> str:
    """For the list: whose turn it is and the score, or how the game ended."""
    agreement, game, friend = side.agreement, side.agreement.game, friend_of(side)
    if side.obstacle or not game:
        return obstacle(side) or wait(side)
    if game.is_over and len(game.columns) > 1:
        mine, theirs = game.games_won(side.seat), game.games_won(other(side.seat))
    else:
        mine, theirs = game.scores[side.seat], game.scores[other(side.seat)]
    if agreement.is_in_play:
        turn = "Your turn." if agreement.awaits(side.seat) else f"{friend}’s turn."
        return f"{turn} You {mine}, {friend} {theirs}."
    if agreement.winner is None:
        ending = "You both resigned."
    elif agreement.winner == side.seat:
        ending = f"{friend} resigned." if agreement.resigned else f"You won, {mine} to {theirs}."
    else:
        ending = "You resigned." if agreement.resigned else f"{friend} won, {theirs} to {mine}."
    return f"{ending} {readiness(side)}".strip()


def removal(side: Side) -> str:
    """What removing a table would do."""
    if side.agreement.is_in_play and side.may_publish:
        return f"This resigns the game, so {friend_of(side)} wins it. You can’t go back to it."
    if side.agreement.game or side.is_turned_away:
        return "You can’t go back to it, even with the link."
    return "The link will stop working for you, and your friend will be told that you have left."
