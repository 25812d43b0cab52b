"""Nothing is lost: damage, full storage, a second tab, export and import."""

import json

from playwright.sync_api import expect

from e2e.harness import reload, visit
from e2e.player import Player

WALTER = "Object.keys(localStorage).find(key => key.endsWith(':walter'))"


def after_a_move(page):
    player = Player(page)
    player.wait_for_turn()
    player.pile.click()
    player.told("You took")
    return player


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text()


def test_a_damaged_save_is_kept_and_offered_for_download(open_page):
    page = open_page()
    after_a_move(page)
    page.evaluate(f'localStorage.setItem({WALTER}, \'{{"version": 1, "ga\')')
    player = after_a_move(reload(page))
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert downloaded(page, player.button("Download it")) == '{"version": 1, "ga'
    player.button("Delete it").click()
    player.button("Yes, delete").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_with_storage_full_play_goes_on_under_a_warning(open_page):
    page = open_page()
    Player(page).wait_for_turn()
    page.evaluate(
        """for (let size = 1 << 22, n = 0; size; n++)
          try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size >>= 1 }"""
    )
    player = after_a_move(page)
    player.throw(player.worst_card())
    expect(page.get_by_role("alert")).to_contain_text("isn’t being saved")
    assert json.loads(page.evaluate(f"localStorage.getItem({WALTER})"))["game"]


def test_with_storage_forbidden_play_goes_on_under_a_warning(new_page, site_url):
    page = new_page()
    page.add_init_script(
        """Object.defineProperty(window, 'localStorage', {
          get() { throw new DOMException('Access is denied', 'SecurityError') } })"""
    )
    after_a_move(visit(page, site_url))
    expect(page.get_by_role("alert")).to_contain_text("isn’t being saved")


def test_a_second_tab_offers_to_take_over(open_page, site_url):
    first = after_a_move(open_page())
    second = Player(visit(first.page.context.new_page(), site_url))
    assert second.cards() == []
    second.button("Take over").click()
    expect(first.page.get_by_role("dialog")).to_contain_text("open in another tab")
    second.told("You took")
    assert second.cards() == first.cards()
    second.throw(second.worst_card())
    saved = second.page.evaluate(f"localStorage.getItem({WALTER})")
    first.page.close(run_before_unload=True)
    assert "throw" in saved
    assert "throw" in second.page.evaluate(f"localStorage.getItem({WALTER})")


def test_export_here_and_import_there(open_page):
    here, there = after_a_move(open_page()), Player(open_page())
    here.set(table_colour="blue")
    here.choose("Settings")
    file = downloaded(here.page, here.button("Export"))

    def offer(text):
        with there.page.expect_file_chooser() as chooser:
            there.button("Import").click()
        chooser.value.set_files({"name": "a.json", "mimeType": "", "buffer": text.encode()})

    there.choose("Settings")
    offer(file[:-5])
    expect(there.page.get_by_text("wasn’t imported")).to_contain_text("cut short")
    offer("\ufeff" + json.dumps(json.loads(file), indent=4).replace("\n", "\r\n"))
    asking = there.page.get_by_role("dialog", name="Import this file?")
    expect(asking).to_contain_text("The game against Walter (You 0, Walter 0), in place of")
    there.button("Yes, import").click()
    expect(there.page.get_by_label("Table colour")).to_have_value("blue")
    there.close()
    assert there.cards() == here.cards()
