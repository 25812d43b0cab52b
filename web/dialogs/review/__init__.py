"""The review: step through a finished hand, with the viewer's moves graded."""

from dataclasses import replace
from functools import cache

from pyscript import document

from ginrummy.app.modes.practice import Practise
from ginrummy.app.screens.review import Frame, Replay, Reviewed, last_hand
from ginrummy.coach.review import Review, decisions
from ginrummy.engine.deal import other
from ginrummy.engine.game import Game
from web.browser.background import Job, in_slices
from web.dialogs import charts
from web.dialogs.modal import show
from web.dom import Event, by_id, fill_options, make, on
from web.page import Page
from web.table.cards import HandView, face

_KEYS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -1000, "End": 1000}


@cache
def bind(page: Page) -> "Reviewing":
    """The page's one review, which other dialogs open too."""
    return Reviewing(page)


class Reviewing:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialog, self._slider = by_id("review"), by_id("review-step")
        self._grading = Job()
        self._game: Game
        self._names: tuple[str, str]
        self._level: str
        self._replay: Replay
        page.actions |= {
            "review": lambda: self.open(page.look(last_hand)),
            "review-back": lambda: self._go(self._at - 1),
            "review-next": lambda: self._go(self._at + 1),
            "review-mistake": lambda: self._go(self._replay.next_mistake(self._at) or 0),
            "try-again": self._try_again,
        }
        on(self._slider, "input", lambda _: self._paint())
        on(by_id("review-face-up"), "change", lambda _: self._paint())
        on(by_id("review-which"), "change", lambda _: self._load())
        on(by_id("review-seat"), "change", lambda _: self._load())
        on(by_id("review-turning-points"), "click", self._jump)
        on(document, "keydown", self._press)
        on(self._dialog, "close", self._clear)

    def open(self, reviewed: Reviewed) -> None:
        """Review a finished hand. Where nobody is "you", either seat can be chosen."""
        game, voice, level, hand = reviewed
        self._game, self._names, self._level = game, voice.names, level
        hands = range(len(game.results))
        labels = (f"Hand {number + 1} of {len(hands)}" for number in hands)
        fill_options(by_id("review-which"), enumerate(labels), hand)
        whose = (f"{name}’s moves" for name in voice.names)
        fill_options(by_id("review-seat"), enumerate(whose), voice.you or 0)
        by_id("review-which").hidden = len(game.results) == 1
        by_id("review-seat").hidden = voice.you is not None
        self._load()
        show("review")

    def _load(self) -> None:
        number, seat = int(by_id("review-which").value), int(by_id("review-seat").value)
        hand, result = self._game.rounds[number], self._game.results[number]
        replay = Replay(hand, result, self._names, seat)
        by_id("review-opponent").textContent = self._names[other(seat)]
        self._slider.max, self._slider.value = len(replay.steps) - 1, 0
        self._present(replay)
        self._grading.start(self._grade(replay))

    async def _grade(self, replay: Replay) -> None:
        graded = await in_slices(decisions(replay.hand, replay.seat))
        self._present(replace(replay, review=Review(tuple(graded))))

    def _present(self, replay: Replay) -> None:
        self._replay = replay
        self._dialog.setAttribute("aria-busy", replay.review is None)
        if replay.review:
            charts.draw(by_id("review-chart"), replay.chart)
        points = by_id("review-turning-points")
        points.replaceChildren()
        for at, line in replay.turning_points.items():
            item, button = make("li"), make("button", text=line)
            button.value = at
            item.append(button)
            points.append(item)
        self._paint()

    @property
    def _at(self) -> int:
        return int(self._slider.value)

    def _go(self, step: int) -> None:
        self._slider.value = step  # a slider keeps its value in range
        self._paint()

    def _jump(self, event: Event) -> None:
        if button := event.target.closest("button"):
            self._go(int(button.value))
            by_id("review-body").scrollTop = 0

    def _press(self, event: Event) -> None:
        modified = event.ctrlKey or event.metaKey or event.altKey
        ours = self._dialog.open and event.key in _KEYS and not event.target.matches("select")
        if ours and not modified:
            event.preventDefault()
            self._go(self._at + _KEYS[event.key])

    def _paint(self) -> None:
        replay, at = self._replay, self._at
        focused = document.activeElement
        face_up, sort = by_id("review-face-up").checked, self._page.scene.settings.sort
        frame = replay.frame(at, face_up=face_up, sort=sort)
        _paint_table(frame)
        _paint_comment(frame)
        charts.point_at(by_id("review-chart"), replay.across(at))
        self._slider.setAttribute("aria-valuetext", f"Step {at + 1} of {len(replay.steps)}")
        by_id("review-back").setAttribute("aria-disabled", at == 0)
        by_id("review-next").setAttribute("aria-disabled", at == len(replay.steps) - 1)
        by_id("review-mistake").hidden = replay.next_mistake(at) is None
        by_id("try-again").hidden = not (frame.grade and frame.grade.is_mistake)
        if focused.hidden:
            by_id("review-next").focus()

    def _try_again(self) -> None:
        position = self._replay.steps[self._at].position
        for dialog in ("review", "statistics"):
            by_id(dialog).close()
        self._page.send(Practise(position, self._replay.seat, self._level))

    def _clear(self, _: Event) -> None:
        """Leave no card behind: in the next hand, it may be one that is hidden."""
        if not self._dialog.open:
            self._grading.stop()
            for part in self._dialog.querySelectorAll("[data-painted]"):
                part.replaceChildren()


def _paint_table(frame: Frame) -> None:
    HandView(by_id("review-theirs")).paint(frame.theirs, in_two_rows=False)
    mine = HandView(by_id("review-mine"))
    mine.paint(frame.mine, in_two_rows=False)
    mine.mark(frame.marks)
    if frame.marks.selected:
        mine.faces[frame.marks.selected].classList.add("played")
    by_id("review-pile").replaceChildren(*([face(frame.top_discard)] if frame.top_discard else []))
    by_id("review-stock").textContent = frame.stock


def _paint_comment(frame: Frame) -> None:
    headline, *paragraphs = (make("p", text=text) for text in frame.comment)
    if frame.grade:
        headline.prepend(make("span", f"grade {frame.grade}", frame.grade.capitalize()), " ")
    by_id("review-comment").replaceChildren(headline, *paragraphs)
