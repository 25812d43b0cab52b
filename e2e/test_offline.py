"""Playing with no connection, installing, and moving to a new version."""

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.editions import build_edition
from e2e.harness import reload, visit, wait_until_ready, watch
from e2e.host import SUB_PATH, as_plain_text, cut_off, truncated
from e2e.player import Player, viewport

SECOND_EDITION = 'import js; js.document.documentElement.dataset.edition = "second"'
BROKEN_EDITION = 'raise RuntimeError("this edition is broken")'
IPHONE = "Object.defineProperty(navigator, 'standalone', { value: false })"
LOOK_FOR_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.getRegistration()).update();
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""


@pytest.fixture(scope="module")
def second_edition(site, tmp_path_factory):
    return build_edition(tmp_path_factory.mktemp("second"), SECOND_EDITION)


@pytest.fixture
def page(new_page, host):
    return new_page(host.url, service_workers="allow")


def first_visit(page, url):
    visit(page, url)
    expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=30_000)
    return page


def edition(page):
    return page.locator("html").get_attribute("data-edition") or "first"


def hand(page):
    cards = page.get_by_label("Your hand").locator("[data-card]")
    expect(cards.nth(9)).to_be_attached()
    return sorted(card.get_attribute("data-card") for card in cards.all())


def update_button(page):
    return page.get_by_role("button", name="Update", exact=True)


def accept_update(page):
    with page.expect_navigation():
        update_button(page).click()
    wait_until_ready(page)


def test_on_a_phone_the_offline_note_leaves_the_scores_and_the_menu_clear(page, host):
    page.set_viewport_size(viewport("phone"))
    note = first_visit(page, host.url).locator("#offline-note").bounding_box()
    assert note["y"] + note["height"] <= page.locator("#scores").bounding_box()["y"]
    assert note["x"] + note["width"] <= Player(page).button("Menu").bounding_box()["x"]


def test_one_visit_installs_it_and_it_plays_offline_after_a_restart(
    playwright, host, problems, tmp_path
):
    with chromium.launch_with_profile(playwright, tmp_path) as browser:
        watch(browser, host.url, problems)
        page = first_visit(browser.new_page(), host.url)
        dealt = hand(page)
        report = browser.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert report["installabilityErrors"] == []
    host.stop()

    with chromium.launch_with_profile(playwright, tmp_path) as browser:
        watch(browser, host.url, problems)
        page = browser.new_page()
        # Only the service worker may answer.
        browser.new_cdp_session(page).send("Network.clearBrowserCache")
        visit(page, host.url + "?from=a-newsletter")
        assert hand(page) == dealt
        page.get_by_role("button", name="Settings").click()
        expect(page.get_by_text("This device has the whole game")).to_be_visible()


def test_settings_offer_each_way_to_install(new_page, site_url):
    page = new_page(has_touch=True)
    page.add_init_script(IPHONE)
    visit(page, site_url).get_by_role("button", name="Settings").click()
    expect(page.get_by_text("tap Share, then Add to Home Screen")).to_be_visible()

    install = page.get_by_role("button", name="Install as an app")
    expect(install).to_be_hidden()
    # A headless browser never makes the offer itself.
    page.evaluate("""() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
      prompt: () => (window.prompted = true),
    }))""")
    install.click()
    assert page.evaluate("() => window.prompted")


def test_a_new_version_is_offered_and_the_game_carries_on(page, host, second_edition):
    dealt = hand(first_visit(page, host.url))
    host.sites[SUB_PATH] = second_edition
    host.requests.clear()

    page.evaluate("() => dispatchEvent(new Event('online'))")
    page.get_by_role("button", name="Later").click()
    assert edition(reload(page)) == "first"
    accept_update(page)

    assert (edition(page), hand(page)) == ("second", dealt)
    assert [path for path in host.requests if "pyodide" in path or "stdlib" in path] == []


def test_a_version_that_arrives_damaged_is_never_used(page, host, second_edition, problems):
    first_visit(page, host.url)
    host.sites[SUB_PATH] = second_edition
    for file, fault in (("boot-", as_plain_text), ("game-", cut_off), ("game-", truncated)):
        host.faults = {file: fault}
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    problems.clear()
    expect(update_button(page)).to_be_hidden()
    assert edition(reload(page)) == "first"

    host.faults.clear()
    page.evaluate("() => dispatchEvent(new Event('online'))")
    accept_update(page)
    assert edition(page) == "second"


def test_a_version_that_cannot_start_says_why_and_is_replaced(page, host, site, problems, tmp_path):
    host.sites[SUB_PATH] = build_edition(tmp_path, BROKEN_EDITION)
    page.goto(host.url)
    expect(page.get_by_text("RuntimeError: this edition is broken")).to_be_visible(timeout=30_000)
    page.evaluate("async () => { await navigator.serviceWorker.ready }")

    host.sites[SUB_PATH] = site
    page.get_by_role("button", name="Try again").click()
    expect(update_button(page)).to_be_visible(timeout=30_000)
    problems.clear()
    accept_update(page)


def test_two_copies_on_one_host_share_neither_files_nor_saves(page, host, second_edition):
    host.sites["/"] = second_edition
    inner_hand = hand(first_visit(page, host.url))
    outer_hand = hand(first_visit(page, host.origin))
    assert inner_hand != outer_hand
    host.stop()

    assert (edition(visit(page, host.url)), hand(page)) == ("first", inner_hand)
    assert (edition(visit(page, host.origin)), hand(page)) == ("second", outer_hand)
