import json
from dataclasses import replace
from math import sqrt

import pytest

from ginrummy import Rules
from ginrummy.records.games import game_to_json
from ginrummy.tools.arena import play_game
from ginrummy.tools.calibrate import main, play_pair, rate
from ginrummy.tools.model_error import gaps
from ginrummy.walter.levels import LEVELS
from ginrummy.walter.network import shipped
from tests.positions import deal_of, round_after

SCATTERED_HANDS = "AC 3D 5S 7C 9S JD KC QS 4H 8H", "2C 4C 6C 8D TD QD 3S 6S 7S JC"


def given_up_per_hand(level):
    pairs = [play_pair(LEVELS[level].choose, f"0 {number}") for number in range(2)]
    return sum(pair.given_up for pair in pairs) / sum(pair.hands for pair in pairs)


def test_points_given_up_put_the_levels_in_their_true_order():
    gentle, classic, sharp, master = map(given_up_per_hand, LEVELS)
    assert gentle > classic > sharp > master == 0


def test_the_margin_is_that_of_a_mean_when_each_pair_is_one_hand():
    assert rate([1, 3, 5, 7], [1, 1, 1, 1]) == pytest.approx((4, 2.53), abs=0.01)


def test_a_twin_to_whom_all_throws_are_alike_disputes_the_whole_of_every_gap():
    view = round_after(deal_of(*SCATTERED_HANDS, "KS"), "pass, pass, draw").view(0)
    play = shipped().play
    blank = replace(play, output_weights=[0.0] * len(play.output_weights))
    found = list(gaps(view, shipped()._replace(play=blank)))
    assert max(gap.by_master for gap in found) > 1
    for gap in found:
        assert gap.error == pytest.approx(gap.by_master / sqrt(2))


def test_a_file_of_games_is_read_however_it_was_saved(tmp_path, capsys):
    choose = LEVELS["classic"].choose
    games = [play_game(choose, choose, Rules(target=1), seed) for seed in range(2)]
    lines = [json.dumps(game_to_json(game)) for game in games]
    file = tmp_path / "games.jsonl"
    printed = []
    for text in ("\n".join(lines), "\ufeff" + "\r\n\r\n".join(lines) + "\r\n"):
        file.write_bytes(text.encode())
        main([str(file)])
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    assert printed[0].splitlines()[1].split()[:2] == ["games", "2"]


def test_a_line_that_is_no_game_is_named(tmp_path, capsys):
    (file := tmp_path / "games.jsonl").write_text("\n{}\n")
    with pytest.raises(SystemExit):
        main([str(file)])
    assert "Line 2 of games.jsonl is not a game" in capsys.readouterr().err
