"""How the table feels in Chromium: answers to input, Master's thinking, and dragging."""

from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.harness import visit
from e2e.host import Host
from e2e.player import Player
from ginrummy.tools.site import build

HANDS = 8

# A task queued from an animation frame runs once that frame has been painted. Walter thinks and
# moves in the page's timer: a task in his turn that leaves his cards as they were is thinking.
STOPWATCHES = """
window.times = { input: [], idle: [], walter: [] };
const later = setTimeout.bind(window);
const untilPainted = (start, list) =>
  requestAnimationFrame(() => later(() => list.push(performance.now() - start)));
addEventListener("click", (event) => {
  if (event.target.closest("#table > :not(#bar)")) untilPainted(event.timeStamp, times.input);
}, true);
window.idleFrame = () => untilPainted(performance.now(), times.idle);
const his = () => document.querySelectorAll("#their-hand .back").length;
window.setTimeout = (task, ...rest) => later((...given) => {
  const hisTurn = window.detail?.textContent.includes("Walter’s turn");
  const before = his(), start = performance.now();
  task(...given);
  if (hisTurn) times.walter.push([performance.now() - start, before, his()]);
}, ...rest);
"""
COUNT_FRAMES = """(card) => new Promise((done) => {
  let frames = 0, moved = 0, last, start;
  requestAnimationFrame(function count(now) {
    start ??= now;
    if (now - start > 2000) return done({ frames: frames / 2, moved: moved / 2 });
    frames++;
    moved += card.style.transform !== last;
    last = card.style.transform;
    requestAnimationFrame(count);
  });
})"""


def frame_rates(player):
    """Frames a second with the table at rest, and frames in which a dragged card has moved."""
    page, card = player.page, player.hand.locator("[data-card]").last
    page.wait_for_timeout(1500)
    at_rest = card.evaluate(COUNT_FRAMES)["frames"]
    box = card.bounding_box()
    counting = card.evaluate_handle(f"card => ({{ result: ({COUNT_FRAMES})(card) }})")
    gesture = {"x": box["x"] + 20, "y": box["y"] + 30, "xDistance": -600, "speed": 250}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.synthesizeScrollGesture", {**gesture, "gestureSourceType": "touch"})
    return at_rest, counting.evaluate("counting => counting.result")["moved"]


def measure(page):
    player = Player(page)
    player.set(speed="fast")
    player.start_game("Master")
    for _ in range(HANDS):
        player.play_hand()
        page.wait_for_timeout(1000)
        page.evaluate("idleFrame()")
        if player.button("Next hand").is_visible():
            player.button("Next hand").click()
        else:
            player.start_game("Master")
    player.wait_for_turn()
    return page.evaluate("times"), frame_rates(player)


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"))
        with chromium.launch(playwright) as browser, Host(site) as host:
            page = browser.new_page(service_workers="block", has_touch=True)
            page.add_init_script(STOPWATCHES)
            times, (at_rest, dragging) = measure(visit(page, host.url))
    inputs, tasks = times["input"], [took for took, _, _ in times["walter"]]
    thinking = sum(took for took, before, after in times["walter"] if before == after)
    turns = sum(before == 11 != after for _, before, after in times["walter"])
    slow = quantiles(inputs, n=20)[-1]
    print(f"Input to paint:                {median(inputs):.0f} ms median of {len(inputs)} clicks")
    print(f"Input to paint, 95th:          {slow:.0f} ms")
    print(f"Wait for a frame, at rest:     {mean(times['idle']):.0f} ms")
    print(f"Master's thinking:             {thinking / turns:.1f} ms a turn, over {turns} turns")
    print(f"Longest task in his turn:      {max(tasks):.0f} ms")
    print(f"A dragged card moves in:       {dragging:.0f} frames a second, of {at_rest:.0f}")


if __name__ == "__main__":
    main()
