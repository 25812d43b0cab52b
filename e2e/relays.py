"""A real Nostr relay on loopback, in a process of its own so that a test can kill it."""

import asyncio
import socket
import subprocess
import sys

from e2e.harness import ROOT

UNLIMITED = 100_000


class Relay:
    """Runs for the length of a `with` block. It comes back from a stop empty, at the same `url`."""

    def __init__(self, events_per_minute=UNLIMITED):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{port}"
        self._command = [sys.executable, "-m", __name__, str(port), str(events_per_minute)]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._process = subprocess.Popen(self._command, cwd=ROOT, stdout=subprocess.PIPE)
        with self._process.stdout as output:
            assert output.readline(), "The relay didn't start."

    def stop(self):
        self._process.kill()
        self._process.wait()


async def _serve(port, events_per_minute):
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=10, notes_per_minute=events_per_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("listening", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(*map(int, sys.argv[1:])))
