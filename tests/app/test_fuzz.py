"""Whatever the parsers are given, they accept it or refuse it in a sentence, within caps."""

import json
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ginrummy import BadCards, count
from ginrummy.app import deal_links
from ginrummy.app.backup import Backup
from ginrummy.app.intents import Resume
from ginrummy.records import BadRecord
from tests.app.sitting import MINE, WALTERS, Sitting, link
from tests.soaking import fuzzing, only_refusing_with

pytestmark = pytest.mark.soak
SAVE = (Path(__file__).parents[1] / "saves" / "version-1.json").read_text()
UNPRINTABLE = "\U00018d09" * 30  # each takes ten characters to quote


def spliced(text):
    """The text with a stretch replaced by something else."""
    junk = st.text(max_size=6) | st.text("AT10CDHS[]/&=%, ♥", max_size=6)
    return st.builds(
        lambda at, cut, new, times: text[:at] + new * times + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 6),
        junk,
        st.sampled_from((1, 1, 1, 30, 50_000)),
    )


@fuzzing
@given(spliced(f"[{MINE[:8]}]{MINE[8:]}") | st.text(), st.none() | spliced(WALTERS))
def test_card_notation(hand, defender):
    with only_refusing_with(BadCards):
        count(hand, defender)


@fuzzing
@given(spliced(link(more="&dealer=you&level=sharp&rules=straight")))
@example(link(more=f"&rules={UNPRINTABLE}"))
@example(link(more=f"&level={UNPRINTABLE}"))
@example(link(more=f"&dealer={UNPRINTABLE}"))
def test_deal_links(fragment):
    with only_refusing_with(ValueError):
        deal_links.parse(fragment)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def altered_saves(draw):
    """A real export with one value, at any depth, replaced or removed."""
    node = root = json.loads(SAVE)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and draw(st.integers(0, 5))):
            break
        node = node[key]
    if draw(st.integers(0, 3)):
        node[key] = draw(json_values)
    else:
        del node[key]
    return json.dumps(root)


@fuzzing
@given(altered_saves() | spliced(SAVE))
@example(SAVE.replace("draw", UNPRINTABLE))
def test_saves(file):
    table = Sitting()
    accepted = None
    with only_refusing_with(BadRecord):
        accepted = Backup.read(file.encode(), table.controller.saves)
    if accepted:
        assert all(accepted.contents(table.controller.saves))
        table.controller.restore(accepted)
        for slot in accepted.values:
            assert table.do(Resume(slot)).wait(2).status
