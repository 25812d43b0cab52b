"""Keeping saves safe: persistent storage, and warnings of what can't be saved or opened."""

from functools import partial

from pyscript import window

from ginrummy.app.saving.slots import TITLES
from ginrummy.app.saving.store import kind_of
from ginrummy.app.scene import Scene
from web.dialogs.modal import show
from web.dom import by_id, download
from web.page import Page


class Keeping:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._saves = page.controller.saves
        self._put_off: set[str] = set()
        self._warned = self._asked_to_persist = False
        page.watchers.append(self._warn)
        page.actions |= {
            "accept-unsaved": self._accept_unsaved,
            "download-unreadable": self._download_unreadable,
            "put-off-unreadable": self._put_off_unreadable,
            "ask-delete-unreadable": partial(show, "deleting"),
            "delete-unreadable": self._delete_unreadable,
        }

    @property
    def _unreadable(self) -> str:
        return next((key for key in self._saves.unreadable if key not in self._put_off), "")

    def _warn(self, scene: Scene, last: Scene | None) -> None:
        by_id("unsaved").hidden = not self._saves.failing
        by_id("storage-warning").hidden = self._warned or not self._saves.failing
        key = self._unreadable
        if by_id("unreadable").dataset.save != key:
            by_id("unreadable").hidden, by_id("unreadable").dataset.save = not key, key
            by_id("unreadable-text").textContent = key and (
                f"Your saved {TITLES[kind_of(key)]} couldn’t be opened."
                f" {self._saves.unreadable[key]} It is kept untouched, and you can play on."
            )
        # Firefox puts this to the player, so wait until there is a move worth keeping.
        if (
            scene.marks.drawn
            and not self._asked_to_persist
            and hasattr(window.navigator, "storage")
        ):
            self._asked_to_persist = True
            window.navigator.storage.persist().catch(lambda _: None)

    def _accept_unsaved(self) -> None:
        """The notice makes way, and "Not saved" stays in the bar."""
        self._warned = True
        self._page.refresh()

    def _download_unreadable(self) -> None:
        key = self._unreadable
        download(f"gin-rummy-{kind_of(key)}.json", self._saves.unreadable_text(key))

    def _put_off_unreadable(self) -> None:
        self._put_off.add(self._unreadable)
        self._page.refresh()

    def _delete_unreadable(self) -> None:
        self._saves.delete_unreadable(self._unreadable)
        self._page.refresh()
