from collections import Counter
from hashlib import sha256

from ginrummy.engine.cards import DECK
from ginrummy.online.keys import digest
from ginrummy.online.shuffle import deal_from


def test_anyone_can_repeat_the_shuffle_from_the_proof():
    salt, deck = deal_from(digest("host"), digest("guest")).proof.split(":")
    cards = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    assert "".join(sorted(cards, key=lambda c: sha256(f"{salt} {c}".encode()).digest())) == deck


def test_either_share_changes_the_deck_and_copying_one_gains_nothing():
    a, b = digest("a"), digest("b")
    assert len({deal_from(*shares).cards for shares in [(a, a), (a, b), (b, a), (b, b)]}) == 4


def test_one_fixed_share_leaves_the_upcard_and_the_dealer_even():
    deals = [deal_from("0" * 64, digest(str(number))) for number in range(2600)]
    upcards = Counter(deal.upcard for deal in deals)
    chi_squared = sum((upcards[card] - 50) ** 2 / 50 for card in DECK)
    assert chi_squared < 88  # passed 999 times in 1,000 by a fair shuffle
    assert 1215 < sum(deal.dealer for deal in deals) < 1385
