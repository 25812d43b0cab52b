"""What the soak tests share."""

import os
import tracemalloc
from contextlib import contextmanager

from hypothesis import HealthCheck, settings


def length(short, full):
    """How much a soak test does: a little in `make test`, and in full in `make soak`."""
    return full if os.environ.get("SOAK") else short


fuzzing = settings(
    max_examples=length(200, 3000),
    deadline=5000,  # a guard against hanging, far above any honest time
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
MOST_BYTES = 50_000_000


@contextmanager
def only_refusing_with(kind):
    tracemalloc.start()
    try:
        yield
    except kind as refusal:
        words = str(refusal)
        assert words.endswith("."), words
        assert len(words) < 250, words
        assert "\n" not in words
    finally:
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < MOST_BYTES
