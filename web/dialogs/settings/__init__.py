"""The Settings dialog. Each control is named after the field of `Settings` that it sets."""

from pyscript import document

from ginrummy.app.commands import Change
from ginrummy.app.settings import Settings
from ginrummy.walter.levels import LEVELS
from web.dialogs.modal import show
from web.dom import Event, by_id, fill_options, on
from web.page import Page


def bind(page: Page) -> None:
    form = by_id("settings-form")
    levels = ((name, name.capitalize()) for name in LEVELS)
    fill_options(by_id("set-level"), levels, page.scene.settings.level)
    painted: Settings | None = None

    def change(event: Event) -> None:
        control = event.target
        page.send(
            Change(control.name, control.checked if control.type == "checkbox" else control.value)
        )

    def paint(*_: object) -> None:
        nonlocal painted
        if painted != page.scene.settings:
            painted = page.scene.settings
            _paint(painted)

    on(form, "change", change)
    page.watch(paint)
    page.actions["settings"] = lambda: show("settings")


def _paint(settings: Settings) -> None:
    for control in by_id("settings-form").querySelectorAll("[name]"):
        value = getattr(settings, control.name)
        if control.type == "checkbox":
            control.checked = value
        else:
            control.value = str(value)
    by_id("level-note").textContent = LEVELS[settings.level].description
    for note in document.querySelectorAll("[data-preset]"):
        note.hidden = note.dataset.preset != settings.preset
    by_id("set-spades").disabled = not settings.rules.upcard_sets_limit
