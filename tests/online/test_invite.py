import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest

from ginrummy.engine.rules import PRESETS
from ginrummy.online.addresses import DEFAULT_RELAYS, BadRelays, parse_relays
from ginrummy.online.invite import BadInvite, Invite, is_invite, wrap
from ginrummy.online.names import tidy_name
from tests.online.pairs import invitation

INVITE = replace(invitation(rules=PRESETS["oklahoma"]), host_name="Zoë 🃏")
LINK = f"https://example.com/gin/{INVITE.fragment}"


@pytest.mark.parametrize(
    "link",
    [
        LINK,
        LINK.upper(),
        f"Come and play ({LINK}).",
        f"<{LINK}> see you at 7",
        f"{LINK}?utm_source=chat&fbclid=AbC",
        LINK.replace("/#", "/?fbclid=x#"),
        quote(LINK),
        "\r\n> ".join(textwrap.wrap(LINK, 60)),
        "\u200b".join(textwrap.wrap(LINK, 40)),
    ],
)
def test_a_link_survives_what_chat_and_mail_do_to_it(link):
    assert is_invite(link)
    assert Invite.parse(link) == INVITE


def test_a_link_of_this_protocol_version_keeps_its_meaning():
    link = (
        "#join=aeahc6pyquof73hlm374q3zy3fjhq3dnnfwhtcjy5lp3g4lbxscqjkitrxib6gwo7eyj355snw"
        "ezsdyz4nqsim5kpmrg4ylnmurduisbnzxcelbcoj2wyzltei5hw7jmej2gs3lfoirdunrqfqrhezlmmf"
        "4xgir2ej3xg4z2f4xw63tffzsxqylnobwgkit5"
    )
    invite = Invite.parse(link)
    assert (invite.host_name, invite.timer, invite.relays) == ("Ann", 60, ("wss://one.example",))
    assert (invite.rules.target, invite.rules.gin_bonus, invite.topic[:8]) == (100, 25, "53dae094")


def test_the_topic_and_the_cipher_key_differ_and_hide_the_secret():
    assert len({INVITE.topic[:32], INVITE.cipher_key[:32], INVITE.secret}) == 3


def test_a_link_cut_anywhere_is_called_cut_short():
    for end in range(LINK.index("=") + 1, len(LINK) - 1):
        with pytest.raises(BadInvite, match="cut short"):
            Invite.parse(LINK[:end])


@pytest.mark.parametrize(("protocol", "advice"), [(2, "Update yours"), (0, "friend to update")])
def test_another_version_says_who_should_update(protocol, advice):
    with pytest.raises(BadInvite, match=advice):
        Invite.parse(wrap(b"laid out in some other way", protocol))


@pytest.mark.parametrize("change", [{"timer": 1}, {"relays": ("ws://example.com",)}])
def test_terms_that_the_game_never_offers_are_refused(change):
    with pytest.raises(BadInvite):
        Invite.parse(replace(INVITE, **change).fragment)


def test_other_links_are_not_invites():
    assert not is_invite("https://example.com/#deal=AC2C")
    with pytest.raises(BadInvite, match="not an invite"):
        Invite.parse("https://example.com/")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("<b>Ben</b>", "<b>Ben</b>"),
        ("\u202e\u200b\u200d\ud800\0", ""),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("W" * 10_000, "W" * 20),
    ],
)
def test_names(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "relays"),
    [
        ("\n".join(DEFAULT_RELAYS), DEFAULT_RELAYS),
        ("\ufeff Example.COM/ \r\n\r\nwss://example.com", ("wss://example.com",)),
        (
            "- “a.example”,\n- https://b.example:444/Gin.",
            ("wss://a.example", "wss://b.example:444/Gin"),
        ),
        ("my-relay.xn--p1ai", ("wss://my-relay.xn--p1ai",)),
        ("localhost:7777; WS://127.0.0.1:80/", ("ws://localhost:7777", "ws://127.0.0.1:80")),
    ],
)
def test_relays_as_people_type_them(typed, relays):
    assert parse_relays(typed) == relays


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" \n", "at least one"),
        (" ".join(f"r{number}.example" for number in range(9)), "8 relays at most"),
        ("ws://example.com", "not a secure address"),
        ("ws://localhost.example.com", "not a secure address"),
        ("ws://localhost@example.com", "not a relay’s address"),
        ("ftp://example.com", "not a relay’s address"),
        ("wss://example.com:99999", "not a relay’s address"),
        ("wss://999.1.1.1", "not a relay’s address"),
        ("example.com-/", "not a relay’s address"),
        ("wss://-example.com", "not a relay’s address"),
        ("my relay", "“my” is not"),
    ],
)
def test_relays_that_cannot_be_used(typed, reason):
    with pytest.raises(BadRelays, match=reason):
        parse_relays(typed)
