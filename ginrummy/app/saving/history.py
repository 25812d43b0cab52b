"""The history's slot. An import adds to it."""

from ginrummy.app.saving.slot import Slot
from ginrummy.app.saving.store import Store
from ginrummy.history.history import History


class _HistorySlot(Slot[History]):
    def preview(self, value: History, store: Store) -> str:
        if value.games_played == 1:
            return "A history of 1 game, to be merged with yours."
        return f"A history of {value.games_played} games, to be merged with yours."

    def receive(self, value: History, store: Store) -> None:
        store.write(self, history_in(store).merged(value))


HISTORY = _HistorySlot("history", "history", History.from_json)


def history_in(store: Store) -> History:
    return store.read(HISTORY) or History()
