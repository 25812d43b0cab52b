"""The engine and Walter give the same answers in Pyodide as in CPython."""

import subprocess
import sys

import pytest

from e2e.harness import run_in_pyodide
from tests.soaking import length

PLAY = """
from random import Random
from ginrummy import PRESETS, Game
from ginrummy.coach.hints import hint
from ginrummy.walter.levels import LEVELS

for seed in range({hands}):
    for name, rules in PRESETS.items():
        game = Game.new(rules, Random(f"{{name}} {{seed}}"))
        while not game.round.is_over:
            view = game.view(game.round.mover)
            moves = [level.choose(view, Random(repr(view))) for level in LEVELS.values()]
            print(view.hand, moves, ascii(hint(view).text))
            game = game.play(moves[(seed + view.seat) % len(moves)])
        print(game.round.showdown, game.scores, game.round.deal.fingerprint)
"""


@pytest.mark.soak
def test_every_level_plays_the_same_in_both(site):
    code = PLAY.format(hands=length(2, 40))
    here = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert len(here) > 100
    assert run_in_pyodide(site, code).splitlines() == here
