import pytest

from ginrummy.app.saving.slots import READERS
from ginrummy.app.saving.store import Saves
from ginrummy.app.screens.statistics import Career
from ginrummy.coach.review import decisions
from ginrummy.engine.game import Game
from ginrummy.engine.rules import Rules
from ginrummy.history.history import History
from ginrummy.history.past_games import Category
from ginrummy.records.versions import dumps
from tests.coach.games import BIG_GIN_DEAL
from tests.positions import moves_of

SHARP = Category("sharp", assisted=False)


def short_game():
    """Big Gin is passed up for Gin, which is enough to win."""
    game = Game.start(BIG_GIN_DEAL, Rules(target=50))
    for move in moves_of("take, knock KD"):
        game = game.play(move)
    return game


def storage_with(games, seconds=9):
    history = History()
    for number in range(games):
        history = history.with_game(
            str(number),
            short_game(),
            level="sharp",
            assisted=False,
            finished=number,
            seconds=seconds,
        )
    return {"history": dumps(history.to_json())}


def grade_all(career):
    return [len(list(career.grading(past))) for past in career.ungraded(SHARP)]


def test_with_no_games_there_is_only_a_headline():
    career = Career(Saves({}, READERS))
    summary = career.summary(career.latest_category("gentle"))
    assert summary.headline == "You haven’t finished any games at the Gentle level yet."
    assert (summary.table, summary.chart, summary.games) == ({}, None, ())


@pytest.mark.parametrize(("seconds", "words"), [(900, "30 minutes"), (5400, "3 hours")])
def test_the_time_played_is_added_up_in_a_fitting_unit(seconds, words):
    career = Career(Saves(storage_with(2, seconds), READERS))
    assert career.summary(SHARP).headline.endswith(f"in {words} of play.")


def test_your_figures_stand_beside_walters():
    career = Career(Saves(storage_with(2), READERS))
    summary = career.summary(career.latest_category("gentle"))
    assert summary.headline == "You have won 2 of 2 games, in 1 minute of play."
    assert summary.streaks == "Wins in a row: 2 now, 2 at best."
    assert (summary.table["Gins"], summary.table["Deadwood dealt"]) == (("2", "0"), ("0.0", "65.0"))


def test_games_are_graded_a_move_at_a_time_and_only_once():
    storage = storage_with(2)
    assert grade_all(Career(Saves(storage, READERS))) == [2, 2]
    reopened = Career(Saves(storage, READERS))
    given_up = sum(decision.given_up for decision in decisions(short_game().round, 0))
    assert given_up > 0
    assert reopened.summary(SHARP).given_up == f"{given_up:.1f} points a hand, over 2 hands."
    assert len(reopened.summary(SHARP).chart.dots) == 2
    assert not reopened.ungraded(SHARP)


def test_a_damaged_game_stays_ungraded_and_the_others_are_graded():
    storage = storage_with(2)
    storage["history"] = storage["history"].replace('"take"', '"draw"', 1)
    career = Career(Saves(storage, READERS))
    grade_all(career)
    assert [past.id for past in career.ungraded(SHARP)] == ["0"]
