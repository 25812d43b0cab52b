import pytest

from ginrummy.engine.events import PASS, TAKE
from ginrummy.online.courier import FIRST_REREAD, RECEIPT_DELAY, SLOWEST_REREAD, Delivery
from ginrummy.online.relay import FRAME_WINDOW, LONGEST_PAUSE, MAX_FRAME, MAX_FRAMES, PATIENCE
from ginrummy.online.side import Obstacle
from tests.online.network import Device, Network
from tests.online.pairs import RELAYS, is_to_move, sit


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def pair(network):
    """Two devices with the first hand dealt, the one to move first."""
    devices = [Device(network, sit(name)) for name in ("Ann", "Ben")]
    network.run(5)
    network.published.clear()
    return sorted(devices, key=lambda device: not is_to_move(device.side))


def test_a_move_waits_on_the_relays_for_a_friend_who_is_away(network, pair):
    first, second = pair
    second.switch_off()
    first.side.play(PASS)
    network.run(0)
    assert first.courier.delivery is Delivery.SENDING
    network.run(1)
    assert first.courier.delivery is Delivery.SENT
    first.switch_off()
    network.run(5 * 86_400)
    second.switch_on()
    network.run(RECEIPT_DELAY + 1)
    assert is_to_move(second.side)
    first.switch_on()
    assert first.courier.delivery is Delivery.CONNECTING
    network.run(1)
    assert first.courier.delivery is Delivery.DELIVERED


def test_an_idle_table_publishes_nothing_even_after_a_reload(network, pair):
    pair[0].switch_off()
    pair[0].switch_on()
    network.run(3600)
    assert network.published == []


@pytest.mark.parametrize(("thinking", "wait"), [(0, FIRST_REREAD), (3600, SLOWEST_REREAD)])
def test_a_move_reaches_a_friend_whose_sockets_died_unnoticed(network, pair, thinking, wait):
    first, second = pair
    network.run(thinking)
    second.sockets.clear()
    first.side.play(PASS)
    network.run(1)
    assert not is_to_move(second.side)
    network.run(wait)
    assert is_to_move(second.side)


def test_a_quiet_table_is_read_afresh_ever_more_slowly_and_unseen(network, pair):
    first, second = pair
    second.switch_off()
    first.side.play(PASS)
    network.run(1)
    start, readings = network.now, []
    for _ in range(6):
        network.now = first.courier.next_wakeup
        first.sockets.clear()
        first.courier.tick(network.now)
        assert (tuple(first.sockets), first.courier.delivery) == (RELAYS, Delivery.SENT)
        readings.append(round(network.now - start) + 1)
        network.run(1)
    assert readings == [30, 60, 120, 240, 480, 780]


def test_a_draw_needs_no_receipt(network, pair):
    pair[0].side.play(TAKE)
    network.run(60)
    assert len(network.published) == len(RELAYS)


def test_two_messages_in_one_second_do_not_tie(network, pair):
    for phrase in ("Hello!", "Good luck!"):
        pair[0].side.say(phrase)
        network.run(0.1)
    assert pair[1].side.theirs.remark.phrase == "Good luck!"
    assert len({stamp for _, _, stamp in network.published}) == 2


def test_one_working_relay_is_enough(network, pair):
    network.silent.add(RELAYS[0])
    pair[0].side.play(PASS)
    network.run(60)
    assert pair[0].courier.delivery is Delivery.DELIVERED


@pytest.mark.parametrize("fault", ["silent", "forgetful"])
def test_relays_that_give_nothing_back_are_unreachable_until_they_do(network, pair, fault):
    getattr(network, fault).update(RELAYS)
    pair[0].side.play(PASS)
    network.run(PATIENCE + 5)
    assert pair[0].courier.delivery is Delivery.UNREACHABLE
    getattr(network, fault).clear()
    network.run(PATIENCE + LONGEST_PAUSE)
    assert pair[0].courier.delivery is Delivery.DELIVERED


@pytest.mark.parametrize(
    ("reason", "delivery"),
    [("rate-limited: slow down", Delivery.SENDING), ("blocked: no", Delivery.UNREACHABLE)],
)
def test_a_refused_message_is_sent_again_ever_more_slowly(network, pair, reason, delivery):
    network.refusing = dict.fromkeys(RELAYS, reason)
    pair[0].side.play(PASS)
    network.run(60)
    assert pair[0].courier.delivery is delivery
    assert len(network.published) == 6 * len(RELAYS)  # after 0, 1, 3, 7, 15 and 31 seconds
    network.refusing.clear()
    network.run(LONGEST_PAUSE)
    assert is_to_move(pair[1].side)


def test_a_relay_that_lost_its_store_is_filled_again_on_reconnecting(network, pair):
    network.stored.clear()
    pair[0].courier.reconnect(network.now)
    network.run(1)
    assert len(network.stored) == len(RELAYS)


def test_a_third_person_learns_that_the_table_is_full_and_publishes_nothing(network, pair):
    third = Device(network, sit("Cy"))
    network.run(60)
    assert (third.side.obstacle, network.published) == (Obstacle.TABLE_FULL, [])


def test_once_seated_the_host_listens_to_two_keys_only(pair):
    keys = {device.side.keys.public for device in pair}
    assert all(set(device.sockets[RELAYS[0]]["authors"]) == keys for device in pair)


def test_a_frame_past_the_size_limit_is_not_opened(network, pair):
    assert pair[0].courier.on_frame(RELAYS[0], MAX_FRAME, network.now)
    assert not pair[0].courier.on_frame(RELAYS[0], MAX_FRAME + 1, network.now)


def test_a_flood_closes_that_relay_for_a_while(network, pair):
    first, courier = pair[0], pair[0].courier
    opened = [courier.on_frame(RELAYS[0], 100, network.now) for _ in range(MAX_FRAMES + 1)]
    assert (sum(opened), list(first.sockets)) == (MAX_FRAMES, [RELAYS[1]])
    network.run(FRAME_WINDOW)
    assert RELAYS[0] in first.sockets
    assert courier.on_frame(RELAYS[0], 100, network.now)
