"""The switch that serves the players' view.

That runs as a process of its own, which is never told the token, and whose readers cannot slow a tap.
"""

import re
import subprocess
import sys
import threading
from pathlib import Path

from ledger.screen.drawing import draw
from ledger.web.listening import network_addresses

FIRST_LINES = 20
"""Of what it prints. These are kept for its address, and the latest for why it stopped."""


class Sharing:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.process: subprocess.Popen[str] | None = None
        self.said: list[str] = []

    def start(self) -> None:
        if self.process and self.process.poll() is None:
            return
        self.stop()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-m", "ledger.screen.players", str(self.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        threading.Thread(target=_listen, args=[self.process, self.said], daemon=True).start()

    def stop(self) -> None:
        process, self.process, self.said = self.process, None, []
        if process and process.stdin:
            process.stdin.close()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def _port(self) -> str | None:
        found = re.search(r"http://\S+:([0-9]+)/", "".join(self.said[:FIRST_LINES]))
        return found[1] if found else None

    def status(self) -> str:
        if self.process is None:
            return "off"
        if self.process.poll() is not None:
            return "failed"
        return "on" if self._port() else "starting"

    def drawn(self) -> str:
        status = self.status()
        addresses = [f"http://{host}:{self._port()}/" for host in network_addresses()] if status == "on" else []
        return draw("sharing", status=status, addresses=addresses, why="".join(self.said[-1:]))


def _listen(process: "subprocess.Popen[str]", said: list[str]) -> None:
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            del said[FIRST_LINES:]
            said.append(line)
