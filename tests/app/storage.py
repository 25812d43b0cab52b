from math import inf


class Storage(dict):
    """Like localStorage, it has room for so many characters. It notes what is read."""

    room = inf

    def __init__(self, *args, **saves):
        super().__init__(*args, **saves)
        self.read = set()

    @property
    def used(self):
        return sum(map(len, self.values()))

    def get(self, key, default=None):
        self.read.add(key)
        return super().get(key, default)

    def __setitem__(self, key, text):
        growth = len(text) - len(super().get(key, ""))
        if not self.room or (growth > 0 and self.used + growth > self.room):
            raise OSError("quota")
        super().__setitem__(key, text)
