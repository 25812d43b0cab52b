"""Learning, as plain Python. `make soak` also compiles self-play, and plays a match with it."""

import os

import numpy as np
import pytest

from ginrummy import PRESETS
from ginrummy.tools.train import course, match, selfplay
from ginrummy.tools.train.batch import batch_of, shuffled
from ginrummy.tools.train.compiler import compiled
from ginrummy.tools.train.learner import Context, Layers, Learner, as_points
from ginrummy.tools.train.lessons import FEATURES, blank_notebook
from ginrummy.tools.train.pupil import Pupil
from ginrummy.tools.train.weights import save
from ginrummy.walter.network import load, shipped
from ginrummy.walter.worth import Worth, bounded

compiles = pytest.mark.skipif(not os.environ.get("SOAK"), reason="compiling takes a minute")


def test_a_learner_picks_up_a_rule_whatever_the_units_of_its_inputs_and_its_tilt():
    rng, lessons = np.random.default_rng(1), blank_notebook(5000).play
    context = Context(*map(np.float32, ([[0], [25]], [1, 2], [np.inf] * 2, [-np.inf] * 2)))
    lessons.inputs[:] = rng.normal(50, 20, lessons.inputs.shape)
    lessons.worths[:], lessons.filled[0] = rng.integers(2, size=5000), 5000
    lessons.targets[:] = abs(lessons.inputs[:, 0] - lessons.inputs[:, 1]) * (1 - 2 * lessons.worths)
    learner = Learner(FEATURES, 1, 8, 25, as_points, rng)
    for _ in range(30):
        learner.learn(lessons, context, 0.01)
    network, inputs = learner.layers.rounded(), [70, 40] + [50] * (FEATURES - 2)
    assert network.tuned(Worth([], 0, 0, 0, 0, 1, [0]))(inputs) == pytest.approx(30, abs=3)
    assert network.tuned(Worth([], 0, 0, 0, 0, 2, [25]))(inputs) == pytest.approx(-30, abs=3)


def test_a_learner_who_resumes_knows_what_the_network_did():
    rng, lessons, known = np.random.default_rng(1), blank_notebook(50).play, shipped().knock
    lessons.inputs[:], lessons.filled[0] = rng.normal(5, 3, lessons.inputs.shape), 50
    learner = Learner(FEATURES, course.TILTS, len(known.biases), 25, as_points, rng)
    learner.resume(known)
    learner.learn(lessons, Context(np.ones((1, course.TILTS)), *np.array([[1], [9], [-9]])), rate=0)
    for now, before in zip(learner.layers, Layers.of(known), strict=True):
        assert now == pytest.approx(before, abs=1e-4)


def test_a_learner_s_values_are_bounded_as_master_s_are():
    outputs = np.array([-300.0, -20, 0, 5, 90])
    expected = [bounded(output, 28, -120) for output in outputs]
    assert as_points(outputs, np.array(28), np.array(-120)) == pytest.approx(expected)


@pytest.mark.soak
@compiles
def test_compiled_self_play_is_the_plain_one():
    rng, pupil = np.random.default_rng(1), Pupil.of(shipped())
    batch = batch_of(shuffled(60, rng), [course.any_standing(rng) for _ in range(60)])
    plain = batch._replace(decks=batch.decks.astype(object), terms=batch.terms.astype(object))
    notebooks = blank_notebook(6000), blank_notebook(6000)
    loops = (selfplay.play_hands, plain), (compiled(selfplay.play_hands), batch)
    slow, fast = (
        play((pupil, pupil), hands, True, notebook, np.random.default_rng(2))
        for (play, hands), notebook in zip(loops, notebooks, strict=True)
    )
    assert slow.tolist() == fast.tolist()
    for here, there in zip(*notebooks, strict=True):
        assert np.allclose(here.inputs, there.inputs, atol=1e-3)
        assert np.allclose(here.targets, there.targets, atol=1e-2)


@pytest.mark.soak
@compiles
def test_a_seed_fixes_the_weights_and_a_short_training_loses_to_the_shipped_one(tmp_path):
    play_hands, file, rules = compiled(selfplay.play_hands), tmp_path / "w.json", PRESETS["contest"]
    save(course.train(1000, 1, play_hands), file)
    assert load(file.read_bytes()) == course.train(1000, 1, play_hands)
    rivals = match.Rival(Pupil.of(shipped())), match.rival_in(file.read_bytes(), rules)
    scores = match.final_scores(rivals, 200, 1, rules, play_hands)
    assert (scores[:, :, 0] > scores[:, :, 1]).mean() > 0.55
