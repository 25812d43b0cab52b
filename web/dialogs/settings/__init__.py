"""The Settings dialog. Each control is named after the field of `Settings` that it sets."""

from pyscript import document

from ginrummy.app.commands import Change
from ginrummy.app.scene import Scene
from web.dialogs.forms import show_value, value_of
from web.dialogs.modal import show
from web.dom import Event, by_id, media, on
from web.page import Page

# No page can ask whether there is a keyboard. A mouse or a trackpad comes with one.
_HAS_A_MOUSE = "(any-hover: hover) and (any-pointer: fine)"


def bind(page: Page) -> None:
    form, keyboard = by_id("settings-form"), by_id("keyboard-settings")

    def paint(scene: Scene, last: Scene | None) -> None:
        if not last or scene.settings != last.settings:
            for control in form.querySelectorAll("[name]"):
                show_value(control, getattr(scene.settings, control.name))

    def key_pressed(event: Event) -> None:
        if not event.target.closest("input, textarea"):  # where it may be a key on the screen
            keyboard.hidden = False

    keyboard.hidden = not media(_HAS_A_MOUSE).matches
    on(document, "keydown", key_pressed)
    on(form, "change", lambda event: page.send(Change(event.target.name, value_of(event.target))))
    page.watch(paint)
    page.actions["settings"] = lambda: show("settings")
