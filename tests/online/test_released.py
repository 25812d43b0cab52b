"""What the released version sent and saved. The files in `released/` were made with its code."""

import json
from pathlib import Path

import pytest

from ginrummy.engine.events import Move
from ginrummy.online.agreement import GUEST, HOST
from ginrummy.online.invite import Invite
from ginrummy.online.keys import Keys
from ginrummy.online.side import Side
from ginrummy.online.talk import Phrase

EXCHANGE = json.loads((Path(__file__).parent / "released" / "exchange.json").read_bytes())


def do(side, deed):
    if deed.startswith("say "):
        side.say(Phrase(deed.removeprefix("say ")))
    elif deed in ("next hand", "next game", "resign"):
        getattr(side, deed.replace(" ", "_"))()
    else:
        side.play(Move.parse(deed))


@pytest.mark.parametrize(("seat", "name"), [(HOST, "Ann"), (GUEST, "Ben")])
def test_either_seat_of_a_recorded_game_says_what_the_released_version_said(seat, name):
    invite, keys = Invite.parse(EXCHANGE["invite"]), [Keys(*pair) for pair in EXCHANGE["keys"]]
    assert invite.fragment == EXCHANGE["invite"]
    side = Side.sit_down(invite, keys[seat], name)
    for step in EXCHANGE["steps"]:
        if step["seat"] != seat:
            side.receive(keys[step["seat"]].public, step["sent"])
            continue
        for deed in step["did"]:
            do(side, deed)
        sent = json.loads(str(side.outgoing))
        del sent["notes"]  # which the released version passes over
        assert sent == json.loads(step["sent"])
    assert (side.agreement.games, side.agreement.resigned) == (2, (GUEST,))
    assert side.agreement.wins == (2, 0)
    assert side.unseen_phrases == ((Phrase.GOOD_LUCK,) if seat == HOST else (Phrase.LATER,))
