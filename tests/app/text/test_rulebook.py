from dataclasses import replace

import pytest

from ginrummy import PRESETS, Rules
from ginrummy.app.text.rulebook import describe, summary, title

CHANGES = {
    "knock_limit": 5,
    "upcard_sets_limit": True,
    "spades_double": True,
    "gin_bonus": 0,
    "undercut_bonus": 0,
    "big_gin": False,
    "big_gin_bonus": 50,
    "target": 500,
    "hand_bonus": 0,
    "game_bonus": 0,
    "shutout_factor": 1,
    "stock_floor": 0,
    "idle_turn_limit": 9,
    "shutout": "game bonus",
    "next_dealer": "winner",
    "eleven_card_start": True,
    "hollywood": True,
}


@pytest.mark.parametrize("name", vars(Rules()))
def test_no_rule_changes_without_the_words_changing(name):
    changed = Rules(**{name: CHANGES[name]})
    assert describe(changed) != describe(Rules())
    assert summary(changed) != summary(Rules()) or name in ("stock_floor", "idle_turn_limit")


def test_a_preset_is_named_at_any_length_and_summed_up_briefly():
    assert title(replace(PRESETS["oklahoma"], target=50)) == "Oklahoma, to 50"
    assert summary(PRESETS["straight"]) == "Game to 100, no knocking, 25 for Gin."
    assert not any("undercut" in line for line in describe(PRESETS["straight"]))
