import pytest

from e2e.friends import Friend
from e2e.harness import visit
from e2e.player import STILL, viewport
from e2e.relays import Relay


@pytest.fixture
def relay(problems):
    with Relay() as relay:
        yield relay
    # The browser itself logs each try at a relay that is down.
    problems[:] = [problem for problem in problems if "WebSocket connection to" not in problem]


@pytest.fixture
def arrive(new_page, site_url):
    def arrive(url=site_url):
        friend = Friend(new_page(viewport=viewport("phone"), **STILL))
        visit(friend.page, url)
        return friend

    return arrive
