"""localStorage as a mapping, private to this copy of the game."""

from collections.abc import Iterator, MutableMapping

from pyodide.ffi import JsException
from pyscript import window

# Copies under different paths of one host share an origin, but must not share saves.
PREFIX = f"ginrummy:{window.URL.new('.', window.location.href).pathname}:"


class LocalStorage(MutableMapping[str, str]):
    """Where storage is forbidden it is empty. A write that is refused raises OSError."""

    def __iter__(self) -> Iterator[str]:
        try:
            keys = list(window.Object.keys(window.localStorage))
        except JsException:
            keys = []
        return (key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, key: str) -> str:
        try:
            text = window.localStorage.getItem(PREFIX + key)
        except JsException:
            text = None
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(PREFIX + key, text)
        except (JsException, AttributeError) as error:  # some browsers offer null for storage
            raise OSError(str(error)) from error

    def __delitem__(self, key: str) -> None:
        window.localStorage.removeItem(PREFIX + key)
