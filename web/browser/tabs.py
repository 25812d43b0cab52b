"""One tab plays at a time, so that no tab overwrites another's saves."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from web.browser.storage import PREFIX
from web.dom import Event, by_id, on

# Browsers offer locks only on https and on this computer.
_LOCKS: Any = getattr(window.navigator, "locks", None)
# A tab that is only reloading lets go of the lock too, but its boot script soon holds this one.
_STARTING = f"{PREFIX}starting"
_SECONDS_FREE = 2


async def claim(on_lost: Callable[[], object]) -> bool:
    """Whether this tab may play. If so, `on_lost` is called should another take over."""
    if not _LOCKS:
        on(window, "storage", lambda event: str(event.key).startswith(PREFIX) and on_lost())
        return True
    granted: asyncio.Future[bool] = asyncio.Future()

    def hold(lock: object) -> object:
        granted.set_result(bool(lock))
        return window.Promise.new(create_proxy(lambda *_: None)) if lock else None

    def ended(_: object) -> None:
        if granted.done():
            on_lost()
        else:  # locks are forbidden along with storage, so there is nothing to overwrite
            granted.set_result(True)

    _LOCKS.request(PREFIX, to_js({"ifAvailable": True}), create_proxy(hold)).catch(ended)
    return await granted


def stand_aside() -> None:
    """Cover the table, offer to take over, and do so unasked once the other tab has closed."""
    for open_dialog in document.querySelectorAll("dialog[open]"):
        open_dialog.close()
    dialog = by_id("other-tab")
    on(dialog, "close", lambda _: dialog.showModal())
    on(by_id("take-over"), "click", _take_over)
    dialog.showModal()
    if _LOCKS:
        asyncio.ensure_future(_return_once_alone())  # noqa: RUF006 - the browser's loop holds it


async def _take_over(_: Event) -> None:
    if _LOCKS:
        await _LOCKS.request(PREFIX, to_js({"steal": True}), create_proxy(lambda _: None))
    window.location.reload()


async def _return_once_alone() -> None:
    seconds_free = 0
    while seconds_free < _SECONDS_FREE:
        await asyncio.sleep(1)
        is_held = any(lock.name in (PREFIX, _STARTING) for lock in (await _LOCKS.query()).held)
        seconds_free = 0 if is_held or document.hidden else seconds_free + 1
    window.location.reload()
