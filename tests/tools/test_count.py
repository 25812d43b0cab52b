import io
import json

import pytest

from ginrummy.tools.cli import main

KNOCKER = "5C 6C 7C 8S 8H 8D JH QH KH 4D"
DEFENDER = "8C 9C 2S 3S 4S TD JD QD AH 2H"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(["count", *arguments]), *capsys.readouterr()

    return run


def test_eleven_cards_as_json(run):
    _, out, _ = run("AC 2C 3C 4C 7H 7S 7D TS JS QS 5D", "--json")
    assert json.loads(out) == {
        "deadwood": 5,
        "melds": [["AC", "2C", "3C", "4C"], ["7D", "7H", "7S"], ["TS", "JS", "QS"]],
        "loose": ["5D"],
        "knock_with": ["4C", "5D", "AC"],
    }


def test_a_showdown_as_json_and_in_words(run):
    showdown = json.loads(run(KNOCKER, DEFENDER, "--json", "--rules", "Traditional")[1])
    assert (showdown["outcome"], showdown["points"]) == ("undercut", 11)
    assert (showdown["knocker"]["deadwood"], showdown["defender"]["laid_off"]) == (4, ["8C", "9C"])
    assert run(KNOCKER, DEFENDER)[1].startswith("undercut: 26 to the defender\n")


def test_stdin_as_people_save_it(run):
    clean = f"{KNOCKER}\n{KNOCKER} / {DEFENDER}\n"
    saved = clean.lower().replace(" ", ", ").replace("\n", "\r\n\r\n").encode("utf-8-sig")
    status, out, _ = run("--json", stdin=saved)
    assert (status, len(out.splitlines())) == (0, 2)
    assert out == run("--json", stdin=clean.encode())[1]


def test_a_bad_line_is_named_and_the_rest_are_still_counted(run):
    status, out, err = run(stdin=f"{KNOCKER}\n1X\n{KNOCKER}".encode())
    assert (status, len(out.splitlines())) == (2, 2)
    assert err.startswith("ginrummy: line 2: '1X' is not a card.")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ([KNOCKER + " 4d"], b"", "'4D' appears twice"),
        ([KNOCKER, "--rules", "poker"], b"", "'poker'"),
        ([KNOCKER, "--fast"], b"", "--fast"),
        ([], KNOCKER.encode("utf-16"), "not UTF-8"),
        ([], b"A" * 10_000_000, "longer than 2000"),
    ],
    ids=["repeat", "rules", "flag", "utf-16", "long"],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, stdin, cause):
    status, out, err = run(*arguments, stdin=stdin)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
