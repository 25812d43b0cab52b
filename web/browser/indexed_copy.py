"""The copy of the saves in IndexedDB, through mirror.js."""

import json
from typing import Any

from pyodide.ffi import JsException
from pyscript import js_import
from pyscript.ffi import to_js

from ginrummy.app.saving.mirror import Label
from ginrummy.app.saving.store import Changes


class IndexedCopy:
    """Where IndexedDB can't be had, it is empty and keeps nothing."""

    def __init__(self) -> None:
        self._script: Any = None
        self._last_write: Any = None

    async def label(self) -> Label:
        try:
            (self._script,) = await js_import("./mirror.js")
        except JsException:
            return Label()
        written = await self._script.readLabel()
        return Label(*map(int, written.split())) if written else Label()

    async def texts(self) -> dict[str, str] | None:
        written = await self._script.readTexts()
        return json.loads(written) if written else None

    def write(self, label: Label, changes: Changes, afresh: bool) -> None:
        if self._script:
            parts = to_js([part for change in changes.items() for part in change])
            self._last_write = self._script.write(f"{label.revision} {label.origin}", afresh, parts)

    async def written(self) -> None:
        if self._last_write is not None:
            await self._last_write
