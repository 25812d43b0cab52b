"""What a visitor sees while Python loads, and when it can't."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

from e2e.harness import wait_until_ready
from e2e.host import as_plain_text, cut_off, missing, truncated


@pytest.fixture
def page(new_page, host):
    return new_page(host.url)


def test_the_help_and_true_progress_show_while_python_downloads(page, host):
    go_on = Event()

    def pause_half_way(handler, body):
        half = len(body) // 2
        handler.answer(body[:half], length=len(body))
        go_on.wait(60)
        handler.wfile.write(body[half:])

    host.faults[".wasm"] = pause_half_way
    page.goto(host.url)
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    expect(page.locator("#table")).to_have_attribute("aria-busy", "true")
    bar = page.get_by_role("progressbar")
    expect(bar).to_have_attribute("value", re.compile(r"^0\.[45]"))

    go_on.set()
    wait_until_ready(page)
    expect(bar).to_be_hidden()
    assert len(host.requests) == len(set(host.requests)), "a file was downloaded twice"


@pytest.mark.parametrize(
    ("file", "fault", "explanation"),
    [
        (".wasm", as_plain_text, "must be served as application/wasm, not text/plain"),
        (".mjs", as_plain_text, "must be served as text/javascript, not text/plain"),
        (".wasm", cut_off, "didn’t download"),
        ("stdlib-", truncated, "didn’t download"),
        ("pyscript.js", missing, "status 404"),
    ],
)
def test_a_bad_file_is_explained(page, host, problems, file, fault, explanation):
    host.faults[file] = fault
    page.goto(host.url)
    expect(page.locator("#boot-failure")).to_contain_text(explanation, use_inner_text=True)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.close()
    problems.clear()


def test_trying_again_works_once_the_connection_is_back(page, host, problems):
    host.faults["game-"] = cut_off
    page.goto(host.url)
    retry = page.get_by_role("button", name="Try again")
    expect(retry).to_be_visible()
    host.faults.clear()
    with page.expect_navigation():
        retry.click()
    problems.clear()
    wait_until_ready(page)


def test_a_browser_without_webassembly_is_told_so(page, host, problems):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.get_by_text("WebAssembly turned off")).to_be_visible()
    problems.clear()


def test_a_start_that_hangs_in_silence_is_reported(page, host, problems):
    go_on = Event()
    for download in (".wasm", ".zip", ".json"):
        host.faults[download] = lambda *_: go_on.wait(60)
    page.clock.install()
    page.goto(host.url)
    page.clock.fast_forward("01:00")
    expect(page.get_by_text("far longer than it should")).to_be_visible()
    page.close()
    go_on.set()
    problems.clear()


def test_the_game_starts_where_indexeddb_is_forbidden(page, host):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(host.url)
    wait_until_ready(page)


def test_the_tab_survives_chromiums_memory_sampler(page, host):
    """It runs now and then in any tab, and crashes one whose Python is on a switched stack."""
    # Sampling starts on another page of the site. Without an icon, Chromium would ask for one.
    blank = b'<link rel="icon" href="data:,">'
    host.faults["licences.txt"] = lambda handler, _: handler.answer(blank, "text/html")
    page.goto(host.url + "licences.txt")
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 128})
    page.goto(host.url)
    wait_until_ready(page)
    assert not page.evaluate("() => 'Suspending' in WebAssembly")
