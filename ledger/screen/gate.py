"""What every request to the screen passes through: does it hold the token, and does it come from the screen's page?"""

import asyncio
import hmac
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from ledger.refusal import Refused
from ledger.screen import downloads
from ledger.screen.given import Given
from ledger.screen.screen import Screen
from ledger.web.listening import is_loopback
from ledger.web.static_files import ASSETS, CONTENT_TYPES

SERVED_FILES = {f"assets/{path.name}": path for path in (*ASSETS.iterdir(), *Path(__file__).parent.glob("assets/*"))}
"""The site's and the screen's own, by route."""
HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
LARGEST_BODY = 4 * 1024 * 1024
FILE_PART = 1024 * 1024
NO_TOKEN = "This is the GM's screen. It opens only with the link that `campaign screen` printed when it last started."


class Answer(NamedTuple):
    status: int
    body: bytes
    content_type: str = "text/plain; charset=utf-8"


def _plain(status: int, text: str) -> Answer:
    return Answer(status, text.encode())


class Gate:
    def __init__(self, screen: Screen, token: str, host: str) -> None:
        """`host` is as it was given, which may be a name."""
        self.screen, self.token, self.host = screen, token, host.lower()
        # With one thread, requests take turns, and a repeated one finds the first one's answer.
        self.worker = ThreadPoolExecutor(1)

    def close(self) -> None:
        self.worker.shutdown(cancel_futures=True)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        folder, _, kind = scope["path"].split("/", 2)[-1].partition("/")
        if refusal := self._turned_away(scope):
            await _send(refusal, send)
        elif folder == "download" and kind in downloads.DOWNLOADS:
            await self._download(kind, send)
        else:
            await _send(await self._answer(scope, receive), send)

    async def _download(self, kind: str, send: Any) -> None:
        in_turn = asyncio.get_running_loop().run_in_executor
        with TemporaryDirectory() as folder:
            try:
                path = await in_turn(self.worker, downloads.made_in, Path(folder), self.screen.path, kind)
            except Refused as refusal:
                await _send(_plain(409, refusal.cause), send)
            else:
                await _send_file(path, send)

    def _turned_away(self, scope: Any) -> Answer | None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        token, slash, _ = scope["path"].removeprefix("/").partition("/")
        if not hmac.compare_digest(token.encode(errors="replace"), self.token.encode()):
            return _plain(403, NO_TOKEN)
        if not self._is_our_name(headers.get("host", ""), scope["server"][0]):
            return _plain(403, "The screen is served only under the address that `campaign screen` printed.")
        if scope["method"] not in ("GET", "HEAD", "POST"):
            return _plain(405, "The screen takes only GET and POST.")
        own_origin = f"http://{headers['host']}"
        if headers.get("origin", own_origin) != own_origin or (
            scope["method"] == "POST" and headers.get("sec-fetch-site", "same-origin") != "same-origin"
        ):
            return _plain(403, "Only the screen's own page may ask that.")
        return None if slash else _plain(404, "The link ends in a slash. Add it, and try again.")

    def _is_our_name(self, header: str, reached_at: str) -> bool:
        """Another site can point its own name at this machine, and only the Host header shows it."""
        try:
            host = urlsplit(f"//{header}")
        except ValueError:
            return False
        names = [reached_at, self.host, "localhost"] if is_loopback(reached_at) else [reached_at, self.host]
        return host.username is None and host.hostname in names

    async def _answer(self, scope: Any, receive: Any) -> Answer:
        route = scope["path"].split("/", 2)[2]
        if asset := SERVED_FILES.get(route):
            return Answer(200, asset.read_bytes(), CONTENT_TYPES.get(asset.suffix, "text/plain"))
        body = await _body_of(receive)
        if body is None:
            return _plain(413, "That is too large, or did not all arrive. Nothing was saved.")
        try:
            given = Given(b"&".join([scope["query_string"], body]).decode())
        except ValueError:
            return _plain(400, "That request cannot be read. Nothing was saved.")
        in_turn = asyncio.get_running_loop().run_in_executor
        if scope["method"] != "POST" and not route:
            page = await in_turn(self.worker, self.screen.page, given, not is_loopback(scope["client"][0]))
            return Answer(200, page.encode(errors="replace"), "text/html; charset=utf-8")
        handle = self.screen.act if scope["method"] == "POST" else self.screen.look
        reply = await in_turn(self.worker, handle, route, given)
        if reply is None:
            return _plain(404, "That address does not lead anywhere.")
        return Answer(200, json.dumps(reply).encode(), "application/json")


async def _begin(status: int, content_type: str, length: int, send: Any, own: dict[str, str]) -> None:
    headers = HEADERS | {"content-type": content_type, "content-length": str(length)} | own
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})


async def _send(answer: Answer, send: Any) -> None:
    await _begin(answer.status, answer.content_type, len(answer.body), send, {})
    await send({"type": "http.response.body", "body": answer.body})


async def _send_file(path: Path, send: Any) -> None:
    saved_as = {"content-disposition": f"attachment; filename*=UTF-8''{quote(os.fsencode(path.name))}"}
    await _begin(200, "application/octet-stream", path.stat().st_size, send, saved_as)
    with path.open("rb") as file:
        while part := file.read(FILE_PART):
            await send({"type": "http.response.body", "body": part, "more_body": True})
    await send({"type": "http.response.body", "body": b""})


async def _body_of(receive: Any) -> bytes | None:
    """Half a request must not be taken for a whole one."""
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if message["type"] != "http.request" or len(body) > LARGEST_BODY:
            return None
        if not message.get("more_body"):
            return bytes(body)
