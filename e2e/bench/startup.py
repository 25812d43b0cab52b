"""How soon the game can be played, beside an empty stock PyScript page, and what it weighs."""

import gzip
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e import chromium
from e2e.harness import ROOT
from e2e.host import Host
from ginrummy.tools.site import build

RUNS = 15
PACKAGES = ROOT / "web" / "node_modules"
STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<main id="table" aria-busy="true"></main>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.getElementById("table").setAttribute("aria-busy", "false")
</script>
"""
STOPWATCH = """window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.querySelector('#table[aria-busy="false"]')) resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
})"""


def gzipped_size(site):
    return sum(
        len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*") if file.is_file()
    )


def write_stock_page(folder):
    shutil.copytree(PACKAGES / "pyodide", folder / "pyodide")
    shutil.copytree(PACKAGES / "@pyscript" / "core" / "dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE)


def seconds_to_ready(browser, url):
    """Time a first visit, by the page's own clock."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(url)
        return page.evaluate("() => window.readyAt") / 1000


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        game, stock = Path(folder, "game"), Path(folder, "stock")
        build(game)
        write_stock_page(stock)
        with chromium.launch(playwright) as browser, Host(game) as ours, Host(stock) as theirs:
            # In turns, so that other work on the machine slows both alike.
            runs = [
                (seconds_to_ready(browser, ours.url), seconds_to_ready(browser, theirs.url))
                for _ in range(RUNS)
            ]
        game_time, stock_time = map(median, zip(*runs, strict=True))
        print(f"Start-up, the game:            {game_time:.2f} s (median of {RUNS} first visits)")
        print(f"Start-up, empty PyScript page: {stock_time:.2f} s")
        print(f"Start-up, ratio:               {game_time / stock_time:.2f}")
        print(f"Whole site, gzipped:           {gzipped_size(game) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
