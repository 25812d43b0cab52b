"""Relays and devices in memory, on a simulated clock, over a network that may misbehave."""

import heapq
from itertools import count
from random import Random

from ginrummy.online.courier import Courier
from tests.online.pairs import restored


class Network:
    def __init__(self, seed=0, loss=0.0, repeats=0.0, delay=0.0):
        self.rng, self.loss, self.repeats, self.delay = Random(seed), loss, repeats, delay
        self.now = 1_000_000.0
        self.devices = []
        self.stored = {}  # (relay, author): (stamp, text)
        self.published = []
        self.silent, self.forgetful, self.refusing = set(), set(), {}
        self._queue, self._order = [], count()

    def carry(self, arrive):
        copies = 0 if self.rng.random() < self.loss else 1 + (self.rng.random() < self.repeats)
        for _ in range(copies):
            due = self.now + 0.01 + self.delay * self.rng.random() ** 3
            heapq.heappush(self._queue, (due, next(self._order), arrive))

    def run(self, seconds):
        end = self.now + seconds
        while True:
            for device in self.devices:
                device.courier.tick(self.now)
            wakeups = [device.courier.next_wakeup for device in self.devices]
            self.now = min([end, *wakeups, *(due for due, _, _ in self._queue[:1])])
            if self.now == end:
                return
            if self._queue and self._queue[0][0] == self.now:
                heapq.heappop(self._queue)[-1]()

    def store(self, relay, author, stamp, text):
        if relay not in self.forgetful and stamp > self.stored.get((relay, author), (0,))[0]:
            self.stored[relay, author] = stamp, text
            for device in self.devices:
                device.offer(relay, author, stamp, text)


class Device:
    """A side, its courier, and the courier's transport."""

    def __init__(self, network, side):
        self.network, self.side = network, side
        self.switch_on()

    def switch_on(self):
        self.side, self.sockets = restored(self.side), {}
        self.courier = Courier(self.side, self)
        self.network.devices.append(self)

    def switch_off(self):
        self.courier.hang_up()
        self.network.devices.remove(self)

    def connect(self, relay, authors):
        self.sockets[relay] = {"authors": authors}
        for (keeper, author), (stamp, text) in self.network.stored.items():
            if keeper == relay:
                self.offer(relay, author, stamp, text)
        self._reply(relay, lambda: self.courier.on_stored_read(relay, self.network.now))

    def disconnect(self, relay):
        self.sockets.pop(relay, None)

    def publish(self, relay, text, stamp):
        network, author = self.network, self.side.keys.public
        network.published.append((relay, author, stamp))
        if reason := network.refusing.get(relay):
            self._reply(relay, lambda: self.courier.on_refusal(relay, reason, network.now))
        elif relay not in network.silent:
            network.carry(lambda: network.store(relay, author, stamp, text))

    def offer(self, relay, author, stamp, text):
        if relay in self.sockets and author in (self.sockets[relay]["authors"] or [author]):
            self._reply(relay, lambda: self.courier.on_message(relay, author, stamp, text))

    def _reply(self, relay, arrive):
        socket = self.sockets[relay]
        if relay not in self.network.silent:
            self.network.carry(lambda: self.sockets.get(relay) is socket and arrive())
