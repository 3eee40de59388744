"""The Datasette plugin: our pages, and the guards around Datasette's own.

Datasette registers plugins for the whole process, so each hook first looks for the view that `server` attached.
"""

import asyncio
import csv
import hashlib
import io
import ipaddress
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from datasette import Response, hookimpl
from datasette.utils.asgi import Base400, asgi_static
from datasette.views.base import DatasetteError

from ledger.formulas import guarded
from ledger.refusal import Refused
from ledger.storage.file import Busy
from ledger.web.pages import PAGES
from ledger.web.views import View

Asgi = Callable[[Any, Any, Any], Awaitable[None]]

ASSETS = Path(__file__).parent / "assets"
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'"


def _view(datasette: Any) -> View | None:
    return getattr(datasette, "campaign_view", None)


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


@hookimpl  # type: ignore[untyped-decorator]
def register_routes(datasette: Any) -> list[tuple[str, Any]]:
    if not (view := _view(datasette)):
        return []

    async def page(request: Any) -> Any:
        parameters = {name: request.args[name] for name in request.args}
        try:
            status, html = await asyncio.to_thread(view.page, request.url_vars.get("kind") or "party", parameters)
        except Exception as error:  # Unlike a bad address, this is ours to mend, so the GM gets a line to report.
            print(f"A page failed: {request.path!r}, {error!r}", file=sys.stderr)
            return Response.text("This page cannot be shown just now.", 503 if isinstance(error, Refused) else 500)
        headers = {"etag": f'"{hashlib.sha256(html.encode()).hexdigest()[:20]}"', "cache-control": "no-cache"}
        if status == 200 and request.headers.get("if-none-match") == headers["etag"]:
            return Response("", 304, headers)
        return Response.html(html, status, headers | {"content-security-policy": POLICY})

    return [
        (rf"^/(?P<kind>{'|'.join(PAGES)})?$", page),
        (r"^/assets/(?P<path>[\w-]+\.\w+)$", asgi_static(ASSETS)),
        # These would give away the file, or its path.
        (r"^/(?P<kind>-/databases.*|_internal.*|[^/]+\.db)$", page),
    ]


@hookimpl  # type: ignore[untyped-decorator]
def prepare_connection(conn: sqlite3.Connection, datasette: Any) -> None:
    def authorize(action: int, name: str | None, *_: Any) -> int:
        hidden = action == sqlite3.SQLITE_PRAGMA and (name or "").lower() == "database_list"
        return sqlite3.SQLITE_IGNORE if hidden else sqlite3.SQLITE_OK

    if _view(datasette):
        conn.set_authorizer(authorize)
        conn.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 20_000_000)


@hookimpl  # type: ignore[untyped-decorator]
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Any:
    """Datasette fails on many a malformed query string, and would print a traceback on the GM's terminal."""
    if not (view := _view(datasette)):
        return None
    status, message = 404, "That address does not lead anywhere."
    if isinstance(exception, Base400 | DatasetteError):
        status = exception.status if exception.status < 500 else 400
        told = getattr(exception, "message", None) or str(exception)
        message = "The query took too long, or cannot be run." if getattr(exception, "message_is_html", False) else told
    if request.path.endswith(".json"):
        return Response.json({"ok": False, "error": message, "status": status}, status)

    async def error_page() -> Any:
        return Response.html(await asyncio.to_thread(view.error_page, message), status)

    return error_page


@hookimpl  # type: ignore[untyped-decorator]
def asgi_wrapper(datasette: Any) -> Callable[[Asgi], Asgi]:
    view = _view(datasette)
    return lambda app: _guarding(app, view) if view else app


def _guarding(app: Asgi, view: View) -> Asgi:
    async def guard(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
        elif refusal := _turned_away(scope, view) or await _not_current(view):
            await refusal.asgi_send(send)
        else:
            await app(scope, receive, _without_formulas(send))

    return guard


def _turned_away(scope: Any, view: View) -> Any:
    try:
        headers = dict(scope["headers"])
        host = urlsplit(f"//{headers.get(b'host', b'').decode('ascii')}")
        (scope.get("raw_path") or b"").decode("ascii"), scope["query_string"].decode("ascii")
    except ValueError:
        return Response.text("That address does not lead anywhere.", 404)
    # Another site can point its own name at this machine, and only the Host header shows it.
    if view.gm and (host.username is not None or not is_loopback(host.hostname)):
        return Response.text("The GM's view is served only as localhost.", 403)
    if scope["method"] not in ("GET", "HEAD"):
        return Response.text("This site is read-only.", 405, {"allow": "GET, HEAD"})
    return None


async def _not_current(view: View) -> Any:
    """A view that cannot follow the campaign is not shown, since it might hold what has since been made secret."""
    try:
        await asyncio.to_thread(view.catch_up)
    except Busy:
        return None
    except Refused:
        return Response.text("The campaign cannot be read just now. The GM can run `campaign verify`.", 503)
    return None


def _without_formulas(send: Any) -> Any:
    """Datasette streams a CSV file a row at a time, as text/csv or text/plain."""
    is_csv = False

    async def sending(message: dict[str, Any]) -> None:
        nonlocal is_csv
        if message["type"] == "http.response.start":
            headers = [(name, value) for name, value in message["headers"]]
            kind = next((value for name, value in headers if name.lower() == b"content-type"), b"")
            is_csv = message["status"] == 200 and kind.startswith((b"text/csv", b"text/plain; charset"))
            message = message | {"headers": [*headers, (b"x-content-type-options", b"nosniff")]}
        elif is_csv and message.get("more_body"):
            out, text = io.StringIO(), message["body"].decode(errors="replace").replace("\0", "")
            csv.writer(out).writerows(map(guarded, row) for row in csv.reader(io.StringIO(text, newline="")))
            message = message | {"body": out.getvalue().encode()}
        await send(message)

    return sending
