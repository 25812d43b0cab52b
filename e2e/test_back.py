"""The browser's Back button, and the help."""

from playwright.sync_api import expect

from e2e.harness import reload, visit
from e2e.player import STILL, Player, deal_link, viewport


def layers_in_history(page):
    """How many presses of Back the page would keep for itself, once it has caught up."""
    page.wait_for_timeout(150)
    return page.context.new_cdp_session(page).send("Page.getNavigationHistory")["currentIndex"] - 1


def test_back_closes_a_dialog_or_the_help_and_only_then_leaves(new_page, site_url):
    address = site_url + deal_link()
    player = Player(page := visit(new_page(viewport=viewport("phone"), **STILL), address))
    dialog, help_text = page.get_by_role("dialog"), page.get_by_role("heading", name="How to play")
    player.pile.click()

    player.choose("Settings")
    page.go_back()
    expect(dialog).to_have_count(0)
    player.button("Menu").click()
    dialog.get_by_role("link", name="How to play").click()
    expect(help_text).to_be_in_viewport()
    player.button("Bookmark").click()
    assert layers_in_history(page) == 2
    page.go_back()
    expect(dialog).to_have_count(0)
    expect(player.hand).not_to_be_in_viewport()
    page.go_back()
    expect(player.hand).to_be_in_viewport()
    assert (page.url, len(player.cards())) == (address, 11)

    for leave in (player.close, lambda: page.keyboard.press("Escape"), lambda: reload(page)):
        player.choose("Moves so far")
        leave()
        assert layers_in_history(page) == 0
    page.go_forward()
    assert (layers_in_history(page), page.url) == (0, address)

    player.button("Learn with a guided hand").click()
    expect(player.hand).to_be_in_viewport()
    player.told("melds")
    assert (layers_in_history(page), page.url) == (0, site_url)  # the deal's link has gone for good
    player.told("melds")
    page.go_back()
    assert page.url == "about:blank"
