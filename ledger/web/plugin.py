"""The Datasette plugin: our pages, our frame around Datasette's, and what is said when one of those fails.

Datasette registers plugins for the whole process, so each hook first looks for the view that `server` attached.
"""

import asyncio
import hashlib
import sys
from typing import Any

from datasette import Response, hookimpl
from datasette.utils.asgi import Base400, asgi_static
from datasette.views.base import DatasetteError
from jinja2 import ChoiceLoader, PackageLoader

from ledger.refusal import Refused
from ledger.web.links import Links
from ledger.web.pages import PAGES, failed_query, notice
from ledger.web.queries import TOO_SLOW
from ledger.web.served import Served
from ledger.web.static_files import ASSETS

PAGE_ROUTE = rf"^/(?P<kind>{'|'.join(PAGES)})?$"
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'"
NOWHERE = "That address does not lead anywhere."


def _view(datasette: Any) -> Served | None:
    return getattr(datasette, "campaign_view", None)


def failure(served: Served, request: Any, message: str, status: int) -> Any:
    """It reads nothing of the campaign, so it can be sent whatever state that is in."""
    if request.path.endswith(".json"):
        return Response.json({"ok": False, "error": message, "status": status}, status)
    if status == 400 and request.args.get("sql"):
        html = failed_query(message, served.gm, {name: request.args[name] for name in request.args})
    else:
        html = notice(message, served.gm, passing=status == 503)
    return Response.html(html, status, {"content-security-policy": POLICY})


@hookimpl  # type: ignore[untyped-decorator]
def prepare_jinja2_environment(env: Any, datasette: Any) -> None:
    if _view(datasette):
        env.loader = ChoiceLoader([env.loader, PackageLoader("ledger.web", "layout")])


@hookimpl  # type: ignore[untyped-decorator]
async def extra_template_vars(datasette: Any) -> dict[str, Any]:
    """What the site's header needs."""
    served = _view(datasette)
    if not served:
        return {}
    open_problems = await asyncio.to_thread(served.open_problems)
    return {"kind": "data", "links": Links(), "gm": served.gm, "open_problems": open_problems}


@hookimpl  # type: ignore[untyped-decorator]
def register_routes(datasette: Any) -> list[tuple[str, Any]]:
    served = _view(datasette)
    if not served:
        return []

    async def page(request: Any) -> Any:
        parameters = {name: request.args[name] for name in request.args}
        try:
            status, html = await asyncio.to_thread(served.page, request.url_vars.get("kind") or "party", parameters)
        except Exception as error:  # Unlike a bad address, this is ours to mend, so the GM gets a line to report.
            print(f"A page failed: {request.path!r}, {error!r}", file=sys.stderr)
            status = 503 if isinstance(error, Refused) else 500
            return failure(served, request, "This page cannot be shown just now.", status)
        headers = {"etag": f'"{hashlib.sha256(html.encode()).hexdigest()[:20]}"', "cache-control": "no-cache"}
        if status == 200 and request.headers.get("if-none-match") == headers["etag"]:
            return Response("", 304, headers)
        return Response.html(html, status, headers | {"content-security-policy": POLICY})

    return [(PAGE_ROUTE, page), (r"^/assets/(?P<path>[\w-]+\.\w+)$", asgi_static(ASSETS, chunk_size=65_536))]


@hookimpl  # type: ignore[untyped-decorator]
def handle_exception(datasette: Any, request: Any, exception: Exception) -> Any:
    """Datasette fails on many a malformed query string, and would print a traceback on the GM's terminal."""
    served = _view(datasette)
    if not served:
        return None
    if not isinstance(exception, Base400 | DatasetteError):
        return failure(served, request, NOWHERE, 404)
    message = getattr(exception, "message", None) or str(exception)
    if getattr(exception, "message_is_html", False):
        message = TOO_SLOW
    return failure(served, request, message, exception.status if exception.status < 500 else 400)
