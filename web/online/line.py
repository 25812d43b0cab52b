"""One seat's courier, joined to the sockets of relay.js and to the browser's clock."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import Any

from pyodide.ffi import JsException
from pyscript import js_import, window
from pyscript.ffi import create_proxy, to_js

from ginrummy.online.courier import Courier, Delivery
from ginrummy.online.keys import Keys
from ginrummy.online.side import Side
from web.dom import date


class Unavailable(Exception):
    """The message is a sentence fit for the player."""


async def new_keys() -> Keys:
    return Keys(*(await _relay_script()).newKeys())


class Line:
    """Connects at once. `on_change` hears of anything that may have changed side or delivery."""

    def __init__(self, side: Side, on_change: Callable[[], None]) -> None:
        self._courier = Courier(side, transport=self)
        self._on_change = on_change
        self._sockets: Any = None
        self._is_wanted = True
        self._alarm, self._wake = 0, create_proxy(self._after_news)
        self._opening = asyncio.ensure_future(self._open(side))

    @property
    def delivery(self) -> Delivery:
        return self._courier.delivery if self._is_wanted else Delivery.UNREACHABLE

    def tick(self) -> None:
        window.clearTimeout(self._alarm)
        if self._sockets:
            self._courier.tick(date())
            wait = self._courier.next_wakeup - date()
            self._alarm = window.setTimeout(self._wake, ceil(wait * 1000))

    def reconnect(self) -> None:
        if self._sockets:
            self._courier.reconnect(date())
            self._after_news()

    def close(self) -> None:
        if self._sockets:
            self._courier.hang_up()
        self._sockets, self._is_wanted = None, False

    def connect(self, relay: str, authors: tuple[str, ...]) -> None:
        self._sockets.connect(relay, to_js(list(authors)))

    def disconnect(self, relay: str) -> None:
        self._sockets.disconnect(relay)

    def publish(self, relay: str, text: str, stamp: int) -> None:
        self._sockets.publish(relay, text, stamp)

    async def _open(self, side: Side) -> None:
        secrets = side.invite.topic, side.invite.cipher_key, side.keys.private
        listeners = map(create_proxy, (self._admits, self._report))
        try:
            sockets = await (await _relay_script()).openTransport(*secrets, *listeners)
        except (Unavailable, JsException):
            self.close()
        else:
            self._sockets = sockets if self._is_wanted else None
        self._after_news()

    def _admits(self, relay: str, size: int) -> bool:
        is_admitted = self._courier.on_frame(relay, size, date())
        if not is_admitted:
            self._after_news()
        return is_admitted

    def _report(self, what: str, relay: str, *details: Any) -> None:
        match what:
            case "message":
                self._courier.on_message(relay, *details)
            case "refusal":
                self._courier.on_refusal(relay, details[0], date())
            case "stored":
                self._courier.on_stored_read(relay, date())
            case "lost":
                self._courier.on_lost(relay, date())
        self._after_news()

    def _after_news(self) -> None:
        self.tick()
        self._on_change()


async def _relay_script() -> Any:
    if not window.isSecureContext:  # browsers keep encryption from other pages
        raise Unavailable("Play by link needs the game to be at an https:// address.")
    try:
        (script,) = await js_import("./relay.js")
    except JsException as error:
        raise Unavailable(
            "Play by link couldn’t load. Check your connection, and reload."
        ) from error
    return script
