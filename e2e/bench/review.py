"""How soon a hand's review is ready, and the longest that the page is held up meanwhile."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.harness import visit
from e2e.host import Host
from e2e.past_games import export_of, import_text
from e2e.player import Player
from ginrummy.engine.rules import STANDARD
from ginrummy.tools.arena import play_game
from ginrummy.tools.site import build
from ginrummy.walter import classic, master

GAMES = 3
# From the choice of a hand until its grades show. A quick timer notes each wait between its ticks,
# and no task can be longer than the longest of those.
STOPWATCH = """() => { window.timing = new Promise((resolve) => {
  const review = document.getElementById("review");
  document.addEventListener("change", () => {
    const start = performance.now();
    let last = start, longest = 0;
    const timer = setInterval(() => {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      if (review.ariaBusy === "true") return;
      clearInterval(timer);
      resolve([now - start, longest]);
    });
  }, { capture: true, once: true });
}) }"""


def time_each_hand(page, hands):
    for hand in range(hands):
        page.locator("#review[aria-busy='false']").wait_for()
        page.evaluate(STOPWATCH)
        page.get_by_role("combobox", name="Hand").select_option(str(hand))
        yield page.evaluate("() => window.timing")


def main():
    games = [play_game(classic.choose, master.choose, STANDARD, seed) for seed in range(GAMES)]
    timings = []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"))
        with chromium.launch(playwright) as browser, Host(site) as host:
            player = Player(page := visit(browser.new_page(service_workers="block"), host.url))
            import_text(player, export_of((game, "master", False) for game in games))
            player.choose("Statistics")
            for place, game in enumerate(reversed(games)):
                player.button("(Won|Lost)").nth(place).click()
                timings += time_each_hand(page, len(game.rounds))
                page.keyboard.press("Escape")
    ready, held = zip(*timings, strict=True)
    print(f"Review, ready in:     {median(ready):.0f} ms (median of {len(ready)} hands)")
    print(f"Review, slowest hand: {max(ready):.0f} ms")
    print(f"Review, longest task: {max(held):.0f} ms ({median(held):.0f} ms in the median hand)")


if __name__ == "__main__":
    main()
