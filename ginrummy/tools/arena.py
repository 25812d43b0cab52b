"""`ginrummy arena`: two bots play pairs of games on mirrored deals."""

from random import Random

from ginrummy.engine.deal import SEATS, Deal, other
from ginrummy.engine.game import Bot, Game
from ginrummy.engine.rules import Rules


def play_game(
    first: Bot, second: Bot, rules: Rules, seed: int | str, *, mirrored: bool = False
) -> Game:
    """A whole game, with `first` in seat 0. Mirrored, each seat gets the other's cards."""
    decks = Random(f"{seed} decks")
    bots = [(bot, Random(f"{seed} {seat} {mirrored}")) for seat, bot in enumerate((first, second))]

    def deal(dealer: int) -> Deal:
        return (
            Deal.shuffled(other(dealer), decks).swapped()
            if mirrored
            else Deal.shuffled(dealer, decks)
        )

    game = Game.start(deal(decks.choice(SEATS) ^ mirrored), rules)
    while not game.is_over:
        if game.round.is_over:
            game = game.deal(deal(game.next_dealer))
        bot, rng = bots[game.round.mover]
        game = game.play(bot(game.view(game.round.mover), rng))
    return game
