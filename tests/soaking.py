"""What the soak tests share."""

import os
import tracemalloc
from contextlib import contextmanager
from copy import copy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def length(short, full):
    """How much a soak test does: a little in `make test`, and in full in `make soak`."""
    return full if os.environ.get("SOAK") else short


fuzzing = settings(
    max_examples=length(200, 3000),
    deadline=5000,  # a guard against hanging, far above any honest time
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
MOST_BYTES = 50_000_000

scalars = st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats()
json_values = st.recursive(
    scalars | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, data):
    """JSON with one value, at any depth, replaced or removed."""
    if not isinstance(data, dict | list) or not data or draw(st.integers(0, 9)) == 9:
        return draw(json_values)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    changed = copy(data)
    if draw(st.integers(0, 9)) == 9:
        del changed[key]
    else:
        changed[key] = draw(damaged(data[key]))
    return changed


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
