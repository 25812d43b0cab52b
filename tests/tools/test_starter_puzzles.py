import pytest

from ginrummy.app.modes.puzzle_book import starters
from ginrummy.coach.grades import judge_all
from ginrummy.tools.starter_puzzles import pick


def test_each_starter_has_a_clear_mistake_to_avoid_and_few_right_answers():
    assert len({puzzle.id for puzzle in starters()}) == 30
    for puzzle in starters():
        ranked = judge_all(puzzle.open().view(0))
        assert sum(not each.grade.is_mistake for each in ranked) <= 2
        assert any(each.is_clear_mistake for each in ranked)


@pytest.mark.long
def test_the_starters_are_what_the_seeded_command_picks():
    assert tuple(pick(seed=1, how_many=30)) == starters()
