import re
import subprocess

import httpx
import pytest

from tests.checks import CAMPAIGN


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
        address = re.search(r"http://\S+", servers[-1].stdout.readline())[0]
        return httpx.Client(base_url=address, trust_env=False, timeout=30)

    yield start
    for server in servers:
        server.terminate()
    assert [server.communicate(timeout=30)[1] for server in servers] == [""] * len(servers)
