"""Statistics by level, and the past games that open in the review."""

from itertools import starmap, takewhile

from pyscript import window
from pyscript.ffi import to_js

from ginrummy.app.screens.statistics import Career, Summary, outcome
from ginrummy.app.text.grammar import Voice, counted
from ginrummy.history.past_games import Category, PastGame
from ginrummy.history.totals import PLAYER
from ginrummy.records.json_guard import BadRecord
from ginrummy.walter.levels import LEVELS
from web.browser.background import Job, in_slices
from web.dialogs import charts
from web.dialogs.modal import show
from web.dialogs.review import Reviewing
from web.dom import Element, Event, by_id, fill_options, make, on, table_row
from web.page import Page


def bind(page: Page) -> None:
    _Statistics(page, Reviewing(page))


class _Statistics:
    def __init__(self, page: Page, reviewing: Reviewing) -> None:
        self._page, self._reviewing = page, reviewing
        self._grading = Job()
        self._career: Career
        page.actions["statistics"] = self._open
        on(by_id("statistics-choices"), "change", lambda _: self._present())
        on(by_id("past-games"), "click", self._review)
        on(by_id("statistics"), "close", lambda _: self._grading.stop())
        on(by_id("review"), "close", lambda _: self._grading.start(self._grade()))

    @property
    def _category(self) -> Category:
        return Category(
            by_id("statistics-level").value, by_id("statistics-kind").value == "assisted"
        )

    def _open(self) -> None:
        self._career = Career(self._page.controller.saves)
        level, assisted = self._career.latest_category(self._page.controller.level)
        names = ((name, name.capitalize()) for name in LEVELS)
        fill_options(by_id("statistics-level"), names, level)
        by_id("statistics-kind").value = "assisted" if assisted else "unassisted"
        show("statistics")
        self._present()

    def _present(self) -> None:
        summary = self._career.summary(self._category)
        by_id("statistics-headline").textContent = summary.headline
        by_id("statistics-figures").hidden = not summary.table
        by_id("streaks").textContent = summary.streaks
        by_id("statistics-lines").replaceChildren(*starmap(table_row, summary.table.items()))
        by_id("past-games").replaceChildren(*map(_past_game, summary.games))
        by_id("past-game-report").textContent = ""
        _paint_given_up(summary)
        self._grading.start(self._grade())

    async def _grade(self) -> None:
        if not by_id("statistics").open:
            return
        waiting = self._career.ungraded(self._category)
        for done, past in enumerate(waiting):
            left = counted(len(waiting) - done, "game")
            by_id("grading").textContent = f"Looking at your moves: {left} to go…"
            await in_slices(takewhile(lambda _: not self._page.stopped, self._career.grading(past)))
            _paint_given_up(self._career.summary(self._category))
        by_id("grading").textContent = ""

    def _review(self, event: Event) -> None:
        if not (button := event.target.closest("button")):
            return
        past = next(past for past in self._career.history.games if past.id == button.value)
        try:
            game = past.open()
        except BadRecord as error:
            report = by_id("past-game-report")
            report.textContent = f"That game can’t be opened. {error} Its totals still count."
            report.scrollIntoView(False)
            return
        self._grading.stop()  # the review has first call on the time
        self._reviewing.open(game, Voice(("You", "Walter"), PLAYER), past.category.level, hand=0)


def _paint_given_up(summary: Summary) -> None:
    by_id("given-up").textContent = summary.given_up
    by_id("trend").hidden = not summary.chart
    if summary.chart:
        charts.draw(by_id("trend-chart"), summary.chart)


def _past_game(past: PastGame) -> Element:
    style = to_js({"dateStyle": "medium", "timeStyle": "short"})
    when = window.Date.new(past.finished * 1000).toLocaleString(None, style)
    item, button = make("li"), make("button")
    button.value = past.id
    button.append(make("span", text=outcome(past)), " ", make("span", "when", when))
    item.append(button)
    return item
