"""The training loop, run as plain Python. `make soak` also compiles it."""

import os
from itertools import chain
from random import Random

import numpy as np
import pytest

from ginrummy import PRESETS, Action, Outcome
from ginrummy.engine.cards import DECK
from ginrummy.engine.deal import Deal
from ginrummy.engine.layout import arrange
from ginrummy.engine.melds import best_meldings, mask_of
from ginrummy.engine.round import Round
from ginrummy.engine.scoring import settle
from ginrummy.tools.train import course, selfplay
from ginrummy.tools.train.compiler import compiled
from ginrummy.tools.train.learner import Layers, Learner, as_points
from ginrummy.tools.train.lessons import FEATURES, blank_notebook
from ginrummy.tools.train.pupil import Pupil
from ginrummy.tools.train.showdown import points_of_knock
from ginrummy.walter import master
from ginrummy.walter.features import features
from ginrummy.walter.network import load, save, shipped
from ginrummy.walter.outlook import survey
from ginrummy.walter.position import Terms, position_of
from ginrummy.walter.reading import read

RULES = PRESETS["contest"]
TERMS = Terms(RULES.knock_limit, RULES.gin_bonus, RULES.undercut_bonus)


def shipped_pupil():
    parts = ((n.weights, n.biases, n.output_weights, [n.output_bias]) for n in shipped())
    return Pupil(*(Layers(*(np.array(part, np.float32) for part in net)) for net in parts))


def lessons_from(play_hands, deals):
    notebook, decks = blank_notebook(100 * len(deals)), np.array([deal.cards for deal in deals])
    terms, rng = np.array([TERMS] * len(deals)), np.random.default_rng(1)
    if play_hands is selfplay.play_hands:
        decks = decks.astype(object)  # numpy's integers lack Python's bit methods
    play_hands(shipped_pupil(), decks, terms, notebook, rng)
    return notebook.play.inputs[: notebook.play.filled[0]]


def test_a_knock_is_counted_as_the_engine_counts_it():
    rng, crowded = Random(1), [card for card in DECK if card.rank < 7]
    for _ in range(300):
        cards = rng.sample(crowded, 20)
        knocker, defender = tuple(cards[:10]), tuple(cards[10:])
        if len(list(best_meldings(knocker))) == 1:  # among equals, only the engine picks with care
            showdown = settle(arrange(knocker), defender, RULES)
            points = -showdown.points if showdown.outcome is Outcome.UNDERCUT else showdown.points
            assert points_of_knock(mask_of(knocker), mask_of(defender), TERMS) == points


def test_self_play_sees_and_plays_what_master_does_at_the_table(monkeypatch):
    for exploration in ("RANDOM_DISCARDS", "WILD_DISCARDS", "SKIPPED_KNOCKS"):
        monkeypatch.setattr(selfplay, exploration, 0)
    deals, seen = [Deal.shuffled(selfplay.DEALER, Random(seed)) for seed in range(4)], []
    for deal in deals:
        round_ = Round.start(deal, RULES)
        while not round_.is_over:
            view = round_.view(round_.mover)
            move = master.choose(view, Random())
            round_ = round_.play(move)
            dealer_passes = move.action is Action.PASS and view.events
            if not round_.is_over and (move.action is Action.THROW or dealer_passes):
                position = position_of(view)
                outlook = survey(position, read(position))
                seen.append(list(chain(*features(position, outlook, round_.pile[-1]))))
    assert lessons_from(selfplay.play_hands, deals) == pytest.approx(np.array(seen), abs=1e-3)


def test_a_learner_picks_up_a_rule_whatever_the_units_of_its_inputs():
    rng, lessons = np.random.default_rng(1), blank_notebook(5000).play
    lessons.inputs[:] = rng.normal(50, 20, lessons.inputs.shape)
    lessons.targets[:] = abs(lessons.inputs[:, 0] - lessons.inputs[:, 1])
    lessons.filled[0] = 5000
    learner = Learner(FEATURES, 8, 25, as_points, rng)
    for _ in range(20):
        learner.learn(lessons, 0.01)
    network = learner.layers.rounded()
    assert network([70, 40] + [50] * (FEATURES - 2)) == pytest.approx(30, abs=2)


@pytest.mark.soak
@pytest.mark.skipif(not os.environ.get("SOAK"), reason="compiling takes half a minute")
def test_compiled_training_gives_the_same_weights_for_the_same_seed(tmp_path):
    play_hands = compiled(selfplay.play_hands)
    deals = [Deal.shuffled(selfplay.DEALER, Random(seed)) for seed in range(4)]
    plain = lessons_from(selfplay.play_hands, deals)
    assert lessons_from(play_hands, deals) == pytest.approx(plain, abs=1e-3)

    save(course.train(1000, 1, play_hands), tmp_path / "weights.json")
    assert load((tmp_path / "weights.json").read_bytes()) == course.train(1000, 1, play_hands)
