"""Play by link between browser profiles, through real relays on loopback."""

import pytest
from playwright.sync_api import expect

from e2e.friends import Friend, by_turn, play_on
from e2e.harness import reload, visit
from e2e.inspect_page import axe_faults, layout_faults
from e2e.player import viewport
from e2e.relays import Relay

PHONES = ("phone on its side", "phone")
AWKWARD_NAME = "<b>Wilhelmina</b> Woodward"


@pytest.fixture
def relay(problems):
    with Relay() as relay:
        yield relay
    # The browser itself logs each try at a relay that is down.
    problems[:] = [problem for problem in problems if "WebSocket connection to" not in problem]


@pytest.fixture
def arrive(new_page, site_url):
    def arrive(url=site_url):
        friend = Friend(new_page(viewport=viewport("phone"), reduced_motion="reduce"))
        visit(friend.page, url)
        return friend

    return arrive


def meet(arrive, *relays):
    host = arrive()
    link = host.invite("Ann", *relays)
    guest = arrive(link)
    guest.join("Ben")
    host.sits_opposite("Ben")
    guest.sits_opposite("Ann")
    return host, guest, link


def check_screen(friend, within):
    assert layout_faults(friend.page, PHONES) + axe_faults(friend.page, within) == []


def test_a_whole_game_through_reloads_a_relay_that_dies_and_one_that_rate_limits(arrive, relay):
    with Relay() as doomed, Relay(events_per_minute=3) as strict:
        host, guest, _ = meet(arrive, doomed, strict, relay)
        for mishap in (doomed.stop, lambda: reload(host.page), lambda: reload(guest.page)):
            play_on(host, guest)
            mishap()
        while not host.button("Score sheet").is_visible():
            play_on(host, guest)
    assert any("rate-limited" in frame for frame in host.frames + guest.frames)
    assert host.scores() == guest.scores()[::-1]
    assert max(host.scores()) >= 50

    guest.say("Well played.")
    expect(host.bar).to_contain_text("“Well played.” – Ben")
    check_screen(host, "#table")
    guest.button("Check the deal").click()
    expect(guest.dialog).to_contain_text("Verified")


def test_a_game_a_move_at_a_time_with_no_relay_for_a_while(arrive, relay):
    host, guest, link = meet(arrive, relay)
    first, second = by_turn(host, guest)
    second.page.goto("about:blank")

    relay.stop()
    expect(first.bar).to_contain_text("No relay can be reached")
    first.button("Pass").click()
    expect(first.page).to_have_title("Gin Rummy")
    check_screen(first, "#table")
    relay.start()
    expect(first.bar).to_contain_text("Sent, not yet delivered")

    visit(second.page, link)
    second.told("passed. Take the")
    expect(second.page).to_have_title("Your turn · Gin Rummy")
    expect(first.bar).to_contain_text("Delivered to")

    first.choose("Back to Walter")
    expect(first.page.locator("#delivery")).to_be_hidden()
    second.button("Pass").click()
    first.button("Go there").click()
    first.told("Draw from the stock.")

    second.choose("Resign")
    second.button("Yes, resign").click()
    first.told("resigned. You win the game.")
    first.button("Rematch").click()
    second.told("asks for a rematch")
    second.button("Rematch").click()
    first.told("dealt.")


def test_an_invitation_from_the_form_to_a_full_table(arrive, relay):
    host = arrive()
    host.fill_in(AWKWARD_NAME, ["ws://example.com"])
    host.button("Invite by link").click()
    expect(host.dialog).to_contain_text("is not a secure address")
    check_screen(host, "dialog[open]")
    host.close()
    assert host.sockets == []

    link = host.invite(AWKWARD_NAME, relay, timer="30 seconds")
    expect(host.dialog).to_contain_text("Waiting for your friend to join")
    expect(host.dialog.get_by_role("img", name="QR code").locator("path")).to_be_visible()
    check_screen(host, "dialog[open]")
    host.page.goto("about:blank")

    guest = arrive(link[:-9])
    expect(guest.dialog).to_contain_text("cut short")
    guest.page.goto(link)
    expect(guest.dialog).to_contain_text("<b>Wilhelmina</b> Wo invites you to play")
    expect(guest.dialog).to_contain_text("Standard rules, to 50 points. 30 seconds a turn.")
    check_screen(guest, "dialog[open]")
    assert guest.sockets == []
    guest.join("")
    expect(guest.dialog).to_contain_text("to open the game")

    visit(host.page, link.partition("#")[0])
    host.button("Go there").click()
    host.sits_opposite("Friend")
    guest.sits_opposite("<b>Wilhelmina</b> Wo")
    guest.button("Say").click()
    check_screen(guest, "dialog[open]")

    host.choose("Play a friend")
    expect(host.dialog.get_by_label("Relays")).to_have_value(relay.url)
    check_screen(host, "dialog[open]")
    host.button("Remove Game with Friend").click()
    host.button("Yes, remove").click()
    expect(host.page.get_by_text("Your link games")).to_be_hidden()
    host.close()
    host.sits_opposite("Walter")

    third = host  # with its seat removed, this device is a stranger to the table
    third.page.goto(link)
    third.join("Cy")
    expect(third.dialog).to_contain_text("The table is full")
