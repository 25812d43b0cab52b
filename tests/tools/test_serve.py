import socket

import pytest

from ginrummy.tools.serve import HOST, serve


def test_a_taken_port_is_named():
    with socket.create_server((HOST, 0)) as taken:
        _, port = taken.getsockname()
        with pytest.raises(ValueError, match=f"Port {port} is taken"):
            serve(port, open_browser=False)


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_named(port):
    with pytest.raises(ValueError, match=f"no port {port}"):
        serve(port, open_browser=False)
