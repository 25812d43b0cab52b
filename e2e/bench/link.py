"""The time from a move in a link game to the other player's screen, through a loopback relay."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from e2e import chromium
from e2e.friends import Friend, by_turn
from e2e.harness import visit
from e2e.host import Host
from e2e.relays import Relay
from ginrummy.tools.site import build

TURNS = 25  # fewer than a hand can last, when nobody knocks
PAUSE_MS = 700  # for the cards to finish travelling, as they would while a player thinks

# Both pages read one computer's clock.
NOTE_CLICKS = "addEventListener('click', () => { window.clickedAt = Date.now(); }, true)"
AWAIT_NEWS = """() => {
  window.shownAt = null;
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.shownAt = Date.now(); }));
  }).observe(document.querySelector("[role=status]"), { subtree: true, childList: true });
}"""


def milliseconds_for_a_throw(mover, waiter):
    drawn = mover.draw()
    mover.page.wait_for_timeout(PAUSE_MS)
    mover.tap(drawn)
    mover.page.wait_for_timeout(PAUSE_MS)
    waiter.page.evaluate(AWAIT_NEWS)
    mover.pile.click()
    shown = waiter.page.wait_for_function("() => window.shownAt", polling=200).json_value()
    assert waiter.has_turn()
    return shown - mover.page.evaluate("() => window.clickedAt")


def measure(browser, site_url, relay):
    expect.set_options(timeout=30_000)
    host, guest = (Friend(browser.new_page(service_workers="block")) for _ in range(2))
    visit(host.page, site_url)
    visit(guest.page, host.invite("Ann", relay))
    guest.join("Ben")
    host.sits_opposite("Ben")
    first, second = by_turn(host, guest)
    for friend in (first, second):
        friend.page.evaluate(NOTE_CLICKS)
        friend.button("Pass").click()
    first.wait_for_turn()
    return [milliseconds_for_a_throw(*by_turn(host, guest)) for _ in range(TURNS)]


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        with chromium.launch(playwright) as browser, Host(Path(folder)) as host, Relay() as relay:
            times = measure(browser, host.url, relay)
    slowest_tenth = quantiles(times, n=10)[-1]
    print(f"A move to the other screen:    {median(times):.0f} ms (median of {TURNS} throws)")
    print(f"Nine moves in ten within:      {slowest_tenth:.0f} ms")


if __name__ == "__main__":
    main()
