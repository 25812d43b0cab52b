"""The manual's shell examples and links. Its Python examples run as doctests."""

import re
import shlex
from pathlib import Path

import pytest

from ginrummy.tools.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = re.findall(r"^\$ ginrummy (.*)\n([^$`]*)", (ROOT / "docs/api.md").read_text(), re.M)


def test_shell_examples_print_what_the_manual_shows(capsys):
    assert EXAMPLES
    for command, output in EXAMPLES:
        assert (main(shlex.split(command)), capsys.readouterr().out) == (0, output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
