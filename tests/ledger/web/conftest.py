import subprocess

import pytest

from tests.checks import CAMPAIGN, site_of


@pytest.fixture
def serve():
    """Starts a real server, and checks afterwards that it wrote nothing to the GM's terminal."""
    servers = []

    def start(*words):
        servers.append(
            subprocess.Popen(
                [*CAMPAIGN, "serve", "--port", "0", *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
        )
        return site_of(servers[-1], timeout=30)

    yield start
    for server in servers:
        server.terminate()
    assert [server.communicate(timeout=30)[1] for server in servers] == [""] * len(servers)
