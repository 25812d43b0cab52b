from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.app.screens.chart import Chart, Dot
from ginrummy.app.screens.review import Replay
from ginrummy.app.table.grouping import cards_of
from ginrummy.coach.review import Review, decisions
from ginrummy.engine.cards import without
from ginrummy.engine.notation import parse_card
from tests.coach.games import finished_hand
from tests.positions import deal_of, round_after

DEAL = deal_of("AH 2H 3H 9H 9S 9D KS KH KC 5D", "2C 4C 6C 8D TD QD 3S 5S 7S JC", "QS 4H 8C KD")
GIN_THROWN_AWAY = "pass, pass, draw, throw KS, draw, throw QD, draw, knock 5D"


def replay_of(hand, seat=0):
    ungraded = Replay(hand, hand.result, ("Ann", "Bo"), seat)
    return replace(ungraded, review=Review(tuple(decisions(hand, seat))))


def frames(replay, face_up=False):
    return [replay.frame(at, face_up=face_up, sort="rank") for at in range(len(replay.steps))]


@pytest.fixture(scope="module")
def replay():
    return replay_of(round_after(DEAL, GIN_THROWN_AWAY))


def test_each_of_your_moves_is_a_step_and_each_of_their_turns(replay):
    assert [frame.comment[0] for frame in frames(replay)[1:]] == [
        "You passed.",
        "Bo passed.",
        "You drew the 4 of hearts.",
        "You threw the king of spades.",
        "Bo drew from the stock and threw the queen of diamonds.",
        "You drew the king of diamonds.",
        "You knocked, throwing the 5 of diamonds.",
        "You go Gin and score 88.",
    ]


def test_a_blunder_shows_the_card_played_the_better_one_and_why(replay):
    frame = frames(replay)[4]
    assert (frame.marks.selected, frame.marks.hinted) == (parse_card("KS"), parse_card("5D"))
    assert frame.grade == "blunder"
    assert frame.comment[1].endswith("The king of spades was part of a meld.")
    assert frame.comment[2].startswith("Better: Go Gin!")
    assert replay.turning_points[4].startswith("You threw the king of spades (−")


def test_the_next_mistake_goes_round_from_the_end(replay):
    assert replay.next_mistake(3) == 4
    assert replay.next_mistake(8) == replay.next_mistake(0)


def test_face_up_shows_their_cards_and_names_their_draw(replay):
    frame = frames(replay, face_up=True)[5]
    assert parse_card("8C") in cards_of(frame.theirs.groups)
    assert frame.comment[0].startswith("Bo drew the 8 of clubs")


def test_a_hand_that_ended_before_your_move_says_so():
    replay = replay_of(round_after(DEAL, "take, knock 5D"), seat=1)
    assert frames(replay)[0].comment == ("The hand was over before your first move.",)
    assert replay.next_mistake(0) is None
    assert [dot.kind for dot in replay.chart.dots] == ["result"]


@pytest.mark.parametrize("seed", range(4))
def test_face_down_no_step_before_the_result_gives_a_hidden_card_away(seed):
    replay = replay_of(finished_hand(seed), seat=seed % 2)
    for step, frame in zip(replay.steps[:-1], frames(replay), strict=False):
        seen = {event.card for event in step.position.view(replay.seat).events}
        hidden = without(step.position.hands[1 - replay.seat], *seen)
        assert not frame.theirs.groups
        assert not any(card.name in " ".join(frame.comment) for card in hidden)


@given(st.lists(st.floats(-300, 300), min_size=1, max_size=5))
def test_a_chart_holds_every_dot_between_a_few_round_figures(heights):
    chart = Chart.of([Dot(0, height) for height in heights], "")
    assert all(0 <= dot.height <= 1 for dot in chart.dots)
    assert 0 in chart.levels
    assert 2 <= len(chart.levels) <= 5
