import pytest

from e2e.friends import Friend
from e2e.harness import visit
from e2e.player import STILL, viewport
from e2e.relays import Relay


@pytest.fixture(autouse=True)
def relays_may_be_down(problems):
    """The browser itself logs each try at one, for as long as a page is open."""
    yield
    problems[:] = [problem for problem in problems if "WebSocket connection to" not in problem]


@pytest.fixture
def relay():
    with Relay() as relay:
        yield relay


@pytest.fixture
def arrive(new_page, site_url):
    def arrive(url=site_url):
        friend = Friend(new_page(viewport=viewport("phone"), **STILL))
        visit(friend.page, url)
        return friend

    return arrive
