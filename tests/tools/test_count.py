import io
import json
import shlex
import subprocess
import sys
from pathlib import Path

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


@pytest.mark.parametrize(
    "pasted",
    [
        KNOCKER.replace(" ", "\t") + "\t\t\n\t\t\n",
        '"' + KNOCKER.replace(" ", '";"') + '"\n;;;\n',
        KNOCKER.replace(" ", "\r\n") + "\n\n",
        "Hand\n" + KNOCKER.replace(" ", "\n") + "\n\n",
        KNOCKER.replace(" ", "/") + "\n",
        "hand = " + json.dumps(KNOCKER.split(), indent=2) + "\n",
        "[[5C, 6C, 7C], [8S, 8H, 8D],\n [JH, QH, KH], [4D]]\n",
    ],
    ids=["row", "csv", "column", "headed column", "slashes", "code", "lists"],
)
def test_a_hand_pasted_from_a_spreadsheet_or_from_code(run, pasted):
    counted = run(KNOCKER)
    assert run(pasted) == run(*KNOCKER.split()) == counted
    assert run(stdin=f"{pasted}{pasted}{KNOCKER}".encode()) == (0, counted[1] * 3, "")


def test_an_open_bracket_spoils_only_its_own_line(run):
    status, out, err = run(stdin=f"[{KNOCKER}\n{KNOCKER}\n".encode())
    assert (status, len(out.splitlines())) == (2, 1)
    assert err.startswith("ginrummy: line 1: A '[' has no partner.")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
@pytest.mark.parametrize(
    ("rest", "status", "cause"),
    [
        ("<&-", 2, "standard input is closed"),
        (f"'{KNOCKER}' >/dev/full", 1, "No space left"),
        (f">/dev/full <<END\n{KNOCKER}\nEND", 1, "No space left"),
    ],
    ids=["closed", "full", "full from stdin"],
)
def test_closed_input_or_a_full_disk_gets_one_line(rest, status, cause):
    script = "import sys; from ginrummy.tools.cli import main; sys.exit(main())"
    command = f"{shlex.join([sys.executable, '-c', script])} count {rest}"
    ran = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=False)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (status, 1)
    assert cause in ran.stderr
