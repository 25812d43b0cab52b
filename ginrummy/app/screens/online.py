"""What the page shows of the link games: their list, their news, and the wait for a deal."""

from typing import NamedTuple

from ginrummy.app.modes.switchboard import Switchboard
from ginrummy.app.scene import Question
from ginrummy.app.text import online as words
from ginrummy.app.text import relays, rulebook
from ginrummy.online.courier import Delivery
from ginrummy.online.invite import Invite
from ginrummy.online.news import News, news_of
from ginrummy.online.side import Side


class Row(NamedTuple):
    title: str
    standing: str
    caveats: str  # how old that is, and what is holding the game up
    details: str
    is_waiting: bool


class Listing(NamedTuple):
    """The ids of tables: those that wait for the player first, then the latest."""

    current: list[str]
    finished: list[str]


class Waiting(NamedTuple):
    table_id: str
    news: News
    headline: str
    age: str


def listing(board: Switchboard) -> Listing:
    ranked = sorted(
        (not news_of(side), -side.dates.moved, table_id, side.is_finished)
        for table_id, side in board.sides.items()
        if not side.is_removed
    )
    tables = Listing([], [])
    for is_quiet, _, table_id, is_finished in ranked:
        (tables.finished if is_finished and is_quiet else tables.current).append(table_id)
    return tables


def row(board: Switchboard, table_id: str) -> Row:
    side, today = board.sides[table_id], board.clock.date()
    report, news = board.report(side), news_of(side)
    standing = [words.standing(side)]
    if news is News.PHRASE or (news is News.JOINED and side.agreement.game):
        standing.insert(0, f"{words.headline(news, side)}.")
    caveats = [] if side.is_finished else [relays.age(side, report, today), relays.advice(report)]
    if report.friend_is_away:
        caveats.append(words.absence(side, today))
    return Row(
        words.title(side),
        " ".join(standing),
        " ".join(filter(None, caveats)),
        words.particulars(side, today),
        is_waiting=bool(news),
    )


def waiting(board: Switchboard) -> list[Waiting]:
    """The most pressing first."""
    found = [(news, side) for side in board.sides.values() if (news := news_of(side))]
    found.sort(key=lambda each: (each[0].value, each[1].invite.id))
    today = board.clock.date()
    return [
        Waiting(
            side.invite.id,
            news,
            words.headline(news, side),
            relays.age(side, board.report(side), today),
        )
        for news, side in found
    ]


def tab_title(waiting: list[Waiting], plain: str) -> str:
    if not waiting:
        return plain
    first, more = waiting[0], len(waiting) - 1
    headline = "Your turn" if first.news is News.TURN else first.headline
    return f"{headline}, and {more} more · {plain}" if more else f"{headline} · {plain}"


def terms(invite: Invite) -> str:
    return f"{rulebook.summary(invite.rules)} {words.timer(invite)}"


def wait(board: Switchboard, side: Side) -> str:
    """How the wait for the first deal stands."""
    report = board.report(side)
    if problem := words.obstacle(side) or relays.advice(report):
        return problem
    is_connecting = report.delivery in (Delivery.CONNECTING, Delivery.SENDING)
    return "Connecting…" if is_connecting else words.wait(side)


def removal(board: Switchboard, table_id: str) -> Question:
    side, shown = board.sides[table_id], row(board, table_id)
    is_resigning = side.agreement.is_in_play and side.may_publish
    yes = "Yes, resign and remove" if is_resigning else "Yes, remove"
    text = f"{shown.details}. {words.removal(side)}"
    return Question(f"Remove “{shown.title}”?", text, yes, "Keep it")


def clearing(count: int) -> Question:
    title = "Clear the finished game?" if count == 1 else f"Clear {count} finished games?"
    text = "Their scores go, and there can be no rematch at those tables. Games in play are kept."
    return Question(title, text, "Yes, clear", "Keep them")
