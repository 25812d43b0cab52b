"""The whole of training: rounds of self-play, each followed by a pass over its lessons."""

from collections.abc import Callable

import numpy as np
from tqdm import trange

from ginrummy.engine.cards import DECK
from ginrummy.engine.rules import PRESETS
from ginrummy.tools.train.learner import Learner, as_chances, as_points
from ginrummy.tools.train.lessons import CLUES, FEATURES, blank_notebook
from ginrummy.tools.train.pupil import Pupil
from ginrummy.tools.train.selfplay import UPCARD, Integers
from ginrummy.walter.network import Networks

HANDS_A_ROUND = 500
MOST_TURNS = 100  # a hand, on average, that the notebook has room for
FIRST_RATE = 2e-3  # it falls evenly to nothing
READING_UNITS, UNITS = 8, 48
POINTS_SCALE = 25
SHARE_OF_HANDS = {"standard": 0.7, "oklahoma": 0.15, "straight": 0.075, "traditional": 0.075}


def train(hands: int, seed: int, play_hands: Callable[..., None]) -> Networks:
    """`play_hands` is that of `selfplay`, compiled or not."""
    rng = np.random.default_rng(seed)
    learners = [
        Learner(CLUES, READING_UNITS, 1, as_chances, rng),
        *(Learner(FEATURES, UNITS, POINTS_SCALE, as_points, rng) for _ in Pupil._fields[1:]),
    ]
    notebook = blank_notebook(HANDS_A_ROUND * MOST_TURNS)
    for played in trange(0, hands, HANDS_A_ROUND, unit="round", disable=None):
        decks, terms = _deal(min(HANDS_A_ROUND, hands - played), rng)
        play_hands(Pupil(*(learner.layers for learner in learners)), decks, terms, notebook, rng)
        for learner, lessons in zip(learners, notebook, strict=True):
            learner.learn(lessons, FIRST_RATE * (1 - played / hands))
            lessons.filled[0] = 0
    return Networks(*(learner.layers.rounded() for learner in learners))


def _deal(hands: int, rng: np.random.Generator) -> tuple[Integers, Integers]:
    decks = rng.permuted(np.tile(np.arange(len(DECK)), (hands, 1)), axis=1)
    names = rng.choice(list(SHARE_OF_HANDS), hands, p=list(SHARE_OF_HANDS.values()))
    terms = [
        (rules.limit_for(DECK[upcard]), rules.gin_bonus, rules.undercut_bonus)
        for rules, upcard in zip((PRESETS[name] for name in names), decks[:, UPCARD], strict=True)
    ]
    return decks, np.array(terms)
