from random import Random

import pytest

from ginrummy.engine.deal import SECURE


@pytest.fixture(autouse=True)
def shuffles(monkeypatch):
    """Seeds the secure source, so that every test sees the same deals on every run."""
    rng = Random(0)
    for method in ("getrandbits", "randbytes"):
        monkeypatch.setattr(SECURE, method, getattr(rng, method))
    return rng
