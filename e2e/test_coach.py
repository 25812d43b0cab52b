"""Hints, the review and the statistics."""

from functools import reduce

from playwright.sync_api import expect

from e2e.inspect_page import axe_faults, layout_faults
from e2e.past_games import export_of, import_text
from e2e.player import Player, deal_link, viewport
from ginrummy import Game, Rules
from ginrummy.app.catalogue import slot_named
from ginrummy.app.modes.device import DeviceSession
from ginrummy.app.saving import backup
from ginrummy.app.saving.place import PLACE, Place
from ginrummy.app.saving.store import Store
from tests.app.sitting import MINE
from tests.positions import deal_of, moves_of

# The upcard gives Gin. This player knocks with the wrong card, and still wins a short game.
BLUNDER = "take, knock TC"
HIGH_CARDS = "KD KH QD QS JH JS TD TH 8S 8D"


def won_game(moves="take, knock 9H"):
    game = Game.start(deal_of(MINE, HIGH_CARDS, "KC 4S"), Rules(target=50))
    return reduce(Game.play, moves_of(moves), game)


def review_of(player):
    review = player.page.get_by_role("dialog", name="Review")
    expect(review).to_have_attribute("aria-busy", "false")
    return review


def screen_faults(page, dialog):
    return layout_faults(page) + axe_faults(page, dialog)


def knock_instead_of_gin(player):
    player.pile.click()
    player.tap("TC")
    player.knock.click()
    player.page.locator("#question-yes").click()


def test_a_hand_is_hinted_reviewed_and_tried_again(open_page):
    player = Player(page := open_page(deal_link(), viewport=viewport("phone")))
    player.button("Hint").click()
    player.told("Take the king of clubs. It adds to a run.")
    player.told("Then go Gin!")
    knock_instead_of_gin(player)
    player.button("Review this hand").click()
    review = review_of(player)
    expect(review).to_contain_text("You made 1 blunder.")
    expect(review.get_by_role("img", name="Expected points after your moves")).to_be_visible()

    theirs = review.get_by_role("group", name="Opponent’s cards").locator("[data-card]")
    expect(theirs).to_have_count(0)
    review.get_by_label("Show Walter’s cards").check()
    expect(theirs).to_have_count(10)

    review.get_by_role("button", name="Next", exact=True).click()
    expect(review).to_contain_text("Best You took the king of clubs.")
    page.keyboard.press("End")
    expect(review).to_contain_text("Deadwood: ")
    review.get_by_role("slider").fill("0")
    expect(review).to_contain_text("You made 1 blunder.")
    page.keyboard.press("ArrowRight")
    expect(review).to_contain_text("Best You took")
    player.button("Next slip").click()
    expect(review).to_contain_text("Blunder You knocked, throwing the 10 of clubs.")
    expect(review).to_contain_text("Better: Go Gin! Knock with the 9 of hearts face down.")
    expect(review.get_by_role("button", name="Next", exact=True)).to_be_focused()
    assert screen_faults(page, "#review") == []

    player.button("Try again").click()
    player.told("You have Gin!")
    expect(page.locator("#review [data-card]")).to_have_count(0)


def test_past_games_are_totalled_and_reviewed_and_a_second_try_changes_nothing(open_page):
    player = Player(page := open_page())
    player.wait_for_turn()
    cards = player.cards()
    statistics = page.get_by_role("dialog", name="Statistics")
    player.choose("Statistics")
    expect(statistics).to_contain_text("You haven’t finished any games")
    player.close()

    games = [(won_game(), "sharp", True), (won_game(), "sharp", False)]
    import_text(player, export_of([*games, (won_game(BLUNDER), "sharp", False)]))
    player.choose("Statistics")
    expect(statistics).to_contain_text("You have won 3 of 3 games,")
    statistics.get_by_label("Kind of game").select_option("Unassisted")
    expect(statistics).to_contain_text("You have won 2 of 2 games,")
    expect(statistics.get_by_role("row", name="Gins")).to_have_text("Gins10")
    expect(statistics.get_by_role("img", name="Points given up per hand over 2")).to_be_visible()
    assert screen_faults(page, "#statistics") == []
    statistics.get_by_label("Kind of game").select_option("With Hint or Undo")
    expect(statistics).to_contain_text("You have won 1 of 1 game,")
    expect(statistics).to_contain_text("0.0 points a hand")
    statistics.get_by_label("Kind of game").select_option("Unassisted")

    player.button("Won").first.click()
    review_of(player).get_by_role("list", name="Turning points").get_by_role("button").click()
    player.button("Try again").click()
    player.knock.click()
    player.told("You go Gin")
    player.button("Back to my game").click()
    assert player.cards() == cards
    player.choose("Statistics")
    expect(statistics.get_by_role("row", name="Gins")).to_have_text("Gins20")
    expect(statistics).to_contain_text("You have won 3 of 3 games,")


def test_a_damaged_past_game_is_refused_and_still_counts(open_page):
    player = Player(page := open_page())
    import_text(player, export_of([(won_game(), "gentle", False)]).replace('"take"', '"draw"'))
    player.choose("Statistics")
    player.button("Won").click()
    expect(page.get_by_role("dialog")).to_contain_text("That game can’t be opened.")
    expect(page.get_by_role("dialog")).to_contain_text("You have won 1 of 1 game,")


def test_on_one_device_either_players_moves_can_be_reviewed(open_page):
    game = won_game("pass, take, throw 8S, draw, knock 9H")
    session = DeviceSession(game=game, names=("Ann", "Bo"), turn_limit=0)
    saves = Store({})
    saves.write(session.slot, session)
    saves.write(PLACE, Place(session.slot.name))
    player = Player(page := open_page())
    import_text(player, backup.export(saves, slot_named))
    player.button("Review this hand").click()
    review_of(player).get_by_label("Whose moves").select_option("Bo’s moves")
    review = review_of(player)
    review.get_by_role("slider").fill("2")
    expect(review).to_contain_text("You took the king of clubs.")
    expect(review.get_by_label("Show Ann’s cards")).to_be_visible()
    assert layout_faults(page) == []
