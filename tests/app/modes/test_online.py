from dataclasses import replace

import pytest

from ginrummy.app.commands import Again, Resume
from ginrummy.app.intents import Heard, Press, Say
from ginrummy.app.modes.lobby import Lobby
from ginrummy.app.modes.online import Invitation
from ginrummy.app.screens import online_words as link_words
from ginrummy.app.screens.saves import Import
from ginrummy.engine.rules import PRESETS, STANDARD
from ginrummy.online.addresses import BadRelays
from ginrummy.online.courier import Delivery
from ginrummy.records.json_guard import BadRecord
from tests.app.sitting import Sitting
from tests.online.pairs import exchange, invitation, keys_of, play_out_hand, seated, send, sit


def lobby_of(sitting):
    return Lobby(sitting.store)


def at_table(side):
    sitting = Sitting()
    return sitting.do(Resume(lobby_of(sitting).keep(Invitation(side)).slot.name))


def post(first, second):
    exchange(first.session.side, second.session.side)
    first.do(Heard())
    second.do(Heard())


@pytest.fixture
def pair():
    """The one to move, then the other."""
    return [at_table(side) for side in seated()]


def after_a_hand(**terms):
    sides = play_out_hand(*seated(**terms))
    exchange(*sides)
    return [at_table(side) for side in sides]


def test_each_sees_their_own_cards_and_whose_turn_it_is(pair):
    first, second = pair
    assert not set(first.hand.split()) & set(second.hand.split())
    assert (first.session.awaits_me, second.session.awaits_me) == (True, False)
    first.do(Press.PASS)
    post(first, second)
    assert first.status == f"You passed. It’s {first.session.friend}’s turn."
    assert second.status.startswith(f"{second.session.friend} passed. Take the")
    assert not {"hint", "undo"} & set(second.scene.buttons)


def test_the_game_against_walter_is_kept_and_a_reload_returns_to_the_link_game():
    sitting = Sitting()
    against_walter = sitting.session.game
    sitting.do(Resume(lobby_of(sitting).keep(Invitation(seated()[0])).slot.name), Press.PASS)
    side = sitting.session.side
    sitting.reload()
    assert sitting.session.side == side
    assert sitting.do(Resume("walter")).session.game == against_walter


def test_the_timer_runs_on_the_movers_device_only(pair):
    first, second = pair
    for sitting in pair:
        sitting.wait(61)
    assert (first.status[:12], second.session.game.round.events) == ("Time ran out", ())
    post(first, second)
    assert second.scene.timer.left == 60


def test_each_presses_next_hand_in_their_own_time():
    first, second = after_a_hand()
    showdown = first.scene.mine
    first.do(Press.NEXT_HAND)
    post(first, second)
    assert (first.scene.mine, "waiting" in first.scene.buttons) == (showdown, True)
    assert first.status.endswith(f"Waiting for {first.session.friend}.")
    assert second.status.endswith("is ready.")
    second.do(Press.NEXT_HAND)
    post(first, second)
    assert (first.scene.mode, first.scene.deal) == ("play", second.scene.deal)


def test_a_resignation_in_mid_turn_ends_the_game_and_a_rematch_starts_another(pair):
    first, second = pair
    assert "isn’t over" in second.do(Again()).status
    first.do(Press.PILE).wait(5)
    second.do(Press.RESIGN)
    post(first, second)
    assert first.status == f"{first.session.friend} resigned. You win the game."
    assert (first.scene.mode, first.controller.next_wakeup) == ("showdown", None)
    second.do(Again())
    post(first, second)
    assert first.status.endswith("asks for a rematch.")
    first.do(Again())
    assert (first.scene.mode, first.session.seconds) == ("play", 0)


def test_a_finished_game_offers_the_score_sheet_until_the_friend_asks_for_a_rematch():
    first, second = after_a_hand(rules=replace(STANDARD, target=1))
    assert "final-score" in first.scene.buttons
    second.do(Again())
    post(first, second)
    assert ("rematch" in first.scene.buttons, first.session.awaits_me) == (True, True)


def test_a_phrase_shows_for_a_while(pair):
    first, second = pair
    first.do(Say("Good luck!"))
    post(first, second)
    assert [each.scene.texts["remark"] for each in pair] == ["You: Good luck!", "Good luck!"]
    second.wait(21)
    assert second.scene.texts["remark"] == ""


def test_a_friend_on_a_newer_version_stops_the_timer_and_says_so(pair):
    first, second = pair
    with pytest.raises(BadRecord):
        first.session.side.receive(second.session.side.keys.public, '{"protocol":2}')
    first.do(Heard())
    assert ("Update yours" in first.status, first.scene.timer) == (True, None)


def test_the_table_tells_what_became_of_a_move(pair):
    session = pair[0].do(Press.PASS).session
    assert [link_words.progress(session, delivery) for delivery in Delivery] == [
        "",
        "Connecting…",
        "Sending…",
        "Sent, not yet delivered",
        f"Delivered to {session.friend}",
    ]


def test_link_games_and_invitations_travel_in_an_export(pair):
    source, elsewhere = pair[0], Sitting()
    lobby_of(source).remember("Ann", "one.example")
    lobby_of(source).host(keys_of("another"), STANDARD, 0)
    file = source.exported()
    elsewhere.imports(file)
    sides = [[seat.side for seat in lobby_of(each).seats()] for each in (source, elsewhere)]
    assert (sides[0], len(sides[0])) == (sides[1], 2)
    assert lobby_of(elsewhere).profile.relays == ("wss://one.example",)


def test_importing_an_old_export_takes_no_move_back(pair):
    first = pair[0]
    file = first.exported()
    first.do(Press.PASS).imports(file)
    assert len(first.session.game.round.events) == 1


def test_importing_the_friends_export_keeps_your_own_seat(pair):
    first, second = pair
    keys = second.session.side.keys
    theirs = Import.of(first.do(Press.PASS).exported())
    assert "left out, because you have another seat" in " ".join(second.look(theirs.preview))
    second.do(theirs)
    assert second.session.side.keys == keys


@pytest.mark.parametrize("is_dealt", [False, True])
def test_importing_an_old_invitation_forgets_no_guest(is_dealt):
    table, host, guest = Sitting(), sit("Ann"), sit("Ben")
    lobby = lobby_of(table)
    lobby.keep(Invitation(host))
    file = table.exported()
    exchange(host, guest) if is_dealt else send(guest, host)
    lobby.keep(Invitation(host))
    before = dict(table.storage)
    table.imports(file)
    assert table.storage == before


def test_an_imported_game_replaces_its_invitation():
    table, host, guest = Sitting(), sit("Ann"), sit("Ben")
    lobby_of(table).keep(Invitation(host))
    exchange(host, guest)
    file = at_table(host).exported()
    table.imports(file)
    assert table.session.side == host
    assert lobby_of(table).invitations() == []


def test_joining_twice_keeps_the_first_seat():
    lobby = lobby_of(Sitting())
    seats = [lobby.join(invitation(), keys_of(name)) for name in ("Ben", "Ben again")]
    assert seats[0] == seats[1]


def test_a_full_table_leaves_nothing_behind():
    lobby, host = lobby_of(Sitting()), sit("Ann")
    seat = lobby.join(invitation(), keys_of("Cy"))
    send(sit("Ben"), host)
    send(host, seat.side)
    lobby.keep(seat)
    assert lobby.seats() == []


def test_a_bad_list_of_relays_is_not_remembered():
    lobby = lobby_of(Sitting())
    lobby.remember("Ann", "one.example")
    with pytest.raises(BadRelays):
        lobby.remember("Ann", "ws://two.example")
    assert lobby.profile.relays == ("wss://one.example",)


def test_the_guest_is_told_the_terms():
    oklahoma, house = PRESETS["oklahoma"], replace(STANDARD, gin_bonus=500)
    assert [link_words.terms(invitation(rules=rules)) for rules in (oklahoma, house)] == [
        "Oklahoma rules, to 150 points. 60 seconds a turn.",
        "House rules, to 100 points. 60 seconds a turn.",
    ]
