from dataclasses import replace
from random import Random

import pytest

from ginrummy.engine.events import DRAW, PASS, TAKE, Action, IllegalMove, Move
from ginrummy.engine.rules import STANDARD
from ginrummy.online.message import MAX_MESSAGE
from ginrummy.online.side import Obstacle
from ginrummy.records.json_guard import BadRecord
from tests.online.pairs import (
    exchange,
    is_to_move,
    move,
    play_out_hand,
    restored,
    seated,
    send,
    sit,
)

ONE_HAND = replace(STANDARD, target=1)


def test_nothing_is_dealt_until_the_host_has_accepted_the_guest():
    host, guest = sit("Ann"), sit("Ben")
    send(host, guest)
    send(guest, host)
    assert (host.agreement.game, guest.agreement.game, host.friend_name) == (None, None, "Ben")
    send(host, guest)
    assert guest.agreement.game
    assert not host.agreement.game
    send(guest, host)
    assert host.agreement == guest.agreement


def test_the_second_of_two_who_join_at_once_finds_the_table_full():
    host, guest, third = sit("Ann"), sit("Ben"), sit("Cy")
    send(host, third)
    send(guest, host)
    with pytest.raises(BadRecord, match="no seat"):
        send(third, host)
    send(host, third)
    assert (third.obstacle, third.may_publish) == (Obstacle.TABLE_FULL, False)
    assert host.friend_name == "Ben"


def test_a_move_is_delivered_once_the_friend_says_so():
    first, second = seated()
    first.play(PASS)
    send(first, second)
    assert not first.is_delivered
    send(second, first)
    assert first.is_delivered


def test_the_showdown_stays_until_both_ask_for_the_next_hand():
    knocker, defender = play_out_hand(*seated())
    knocker.next_hand()
    exchange(knocker, defender)
    assert knocker.agreement.game.round.showdown
    assert defender.agreement.game == knocker.agreement.game
    defender.next_hand()
    assert len(defender.agreement.game.rounds) == 2


def test_a_knock_reaches_a_friend_who_saw_only_the_latest_message():
    knocker, defender = play_out_hand(*seated())
    knocker.next_hand()
    knocker.resign()
    knocker.next_game()
    send(knocker, defender)
    assert (
        defender.agreement.game.round.showdown == knocker.agreement.game.round.showdown is not None
    )


def test_an_acknowledged_hand_leaves_the_message():
    knocker, defender = play_out_hand(*seated())
    exchange(knocker, defender)
    knocker.next_hand()
    assert [entry.split()[0] for entry in knocker.mine.log.entries] == ["next"]


def test_the_longest_hand_fits_in_a_message():
    first, second = seated()
    first.play(PASS)
    exchange(first, second)
    second.play(PASS)
    exchange(first, second)
    while not (hand := first.agreement.game.round).is_over:
        mover, waiter = (first, second) if is_to_move(first) else (second, first)
        may_idle = hand.idle_turns < STANDARD.idle_turn_limit - 1 and len(hand.events) > 2
        mover.play(TAKE if may_idle else DRAW)
        mover.play(Move(Action.THROW, hand.hands[mover.seat][0]))
        send(mover, waiter)
    assert len(hand.events) > 2800
    assert len(str(first.mine)) < MAX_MESSAGE


def test_a_resignation_that_crosses_a_move_leaves_one_table():
    first, second = seated()
    first.play(PASS)
    second.resign()
    exchange(first, second)
    assert first.agreement == second.agreement
    assert first.agreement.resigned == (second.seat,)
    with pytest.raises(IllegalMove, match="game is over"):
        first.resign()


def test_a_game_played_to_its_end_stands_against_a_late_resignation():
    knocker, defender = play_out_hand(*seated(rules=ONE_HAND))
    defender.resign()
    exchange(knocker, defender)
    assert knocker.agreement == defender.agreement
    assert (knocker.agreement.game.is_over, knocker.agreement.resigned) == (True, ())


def test_a_rematch_needs_both_players_and_a_finished_game():
    first, second = seated(rules=ONE_HAND)
    with pytest.raises(IllegalMove, match="isn’t over"):
        first.next_game()
    old_deal = first.agreement.game.round.deal
    exchange(*play_out_hand(first, second))
    first.next_game()
    exchange(first, second)
    assert second.agreement.game.is_over
    second.next_game()
    exchange(second, first)
    assert first.agreement == second.agreement
    assert (first.agreement.games, first.agreement.game.scores) == (2, (0, 0))
    assert first.agreement.game.round.deal.cards != old_deal.cards


def test_a_phrase_said_twice_arrives_twice_and_an_old_one_does_not_return():
    first, second = seated()
    first.say("Well played.")
    old = str(first.mine)
    first.say("Well played.")
    send(first, second)
    second.receive(first.keys.public, old)
    assert second.theirs.remark == (2, "Well played.")
    with pytest.raises(IllegalMove, match="set phrases"):
        first.say("Anything I like")


@pytest.mark.parametrize(
    ("protocol", "obstacle"), [(2, Obstacle.MUST_UPDATE), (0, Obstacle.FRIEND_MUST_UPDATE)]
)
def test_another_version_tells_who_should_update_until_they_have(protocol, obstacle):
    first, second = seated()
    with pytest.raises(BadRecord, match="version"):
        second.receive(first.keys.public, f'{{"protocol":{protocol}}}')
    assert second.obstacle is obstacle
    send(first, second)
    assert second.obstacle is None


@pytest.mark.parametrize("order", [1, -1])
def test_an_old_save_catches_up_within_the_hand(order):
    first, second = seated()
    backup, rng = restored(first), Random(0)
    for _ in range(8):
        move(first if is_to_move(first) else second, rng)
        exchange(first, second)
    earlier, later = (first, second)[::order]
    with pytest.raises(BadRecord):
        send(earlier, backup)
    send(later, backup)
    assert (backup, backup.obstacle) == (first, None)


def test_a_save_too_old_to_catch_up_keeps_quiet():
    first, second = seated()
    backup = restored(first)
    exchange(*play_out_hand(first, second))
    first.next_hand()
    with pytest.raises(BadRecord, match="skips"):
        send(first, backup)
    assert (backup.obstacle, backup.may_publish) == (Obstacle.PLAYED_ELSEWHERE, False)
    with pytest.raises(IllegalMove, match="from here"):
        backup.play(PASS)
