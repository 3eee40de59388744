"""Runs Datasette, read-only and with our plugin, on the players' view or the GM's."""

import asyncio
import gc
import json
import mimetypes
import socket
import warnings
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from datasette import handle_exception
from datasette.app import Datasette
from datasette.plugins import pm

from ledger.campaign import AnyPath, Campaign
from ledger.refusal import Refused
from ledger.web import plugin
from ledger.web.gate import Gate
from ledger.web.listening import (
    EVERYWHERE,
    is_loopback,
    listener_on,
    local_address,
    network_addresses,
    server_for,
    stopped_by_signals,
)
from ledger.web.queries import Bounded
from ledger.web.served import Served
from ledger.web.static_files import CONTENT_TYPES
from ledger.write.write import Interface

PLAYERS_PORT, GM_PORT = 8001, 8002
GM_QUERIES = ("corrections", "secrets")
TEMPLATES = Path(__file__).parent / "layout" / "datasette"
SETTINGS = {
    "suggest_facets": False,
    "default_cache_ttl": 0,
    "allow_download": False,
    "facet_time_limit_ms": 500,
    "max_csv_mb": 0,  # The spool has a limit, and reports it as an error.
}


def metadata(gm: bool, columns: dict[str, list[str]]) -> dict[str, Any]:
    """From the wheel, or from the root of a checkout; for players, without what their database lacks."""
    here = Path(__file__).parent
    found = here / "datasette-metadata.json"
    if not found.exists():
        found = here.parent.parent / found.name
    described: dict[str, Any] = json.loads(found.read_text(encoding="utf-8"))
    if not gm:
        campaign = described["databases"]["campaign"]
        campaign["queries"] = {name: query for name, query in campaign["queries"].items() if name not in GM_QUERIES}
        campaign["tables"] = {
            name: table | {"columns": {column: table["columns"][column] for column in columns[name]}}
            for name, table in campaign["tables"].items()
            if name in columns
        }
    return described


def datasette_for(served: Served) -> Any:
    if not pm.is_registered(plugin):
        pm.register(plugin)
    # With rich installed, every 404 would print hundreds of lines on the GM's terminal.
    handle_exception.rich = None
    # Windows takes these from its registry, where other programs leave wrong ones.
    for suffix, content_type in CONTENT_TYPES.items():
        mimetypes.add_type(content_type, suffix)
    datasette = Datasette(
        [], metadata=metadata(served.gm, served.follower.columns()), settings=SETTINGS, template_dir=str(TEMPLATES)
    )
    datasette.remove_database("_memory")
    datasette.add_database(Bounded(datasette, served.follower), name="campaign")
    datasette.campaign_view = served
    return datasette


def serve(
    path: AnyPath,
    host: str = "127.0.0.1",
    port: int | None = None,
    gm: bool = False,
    say: Callable[[str], None] = print,
    interface: Interface | None = None,
) -> None:
    if gm and not is_loopback(host):
        raise Refused(
            "--gm shows secrets, so it is served only on this machine. Run a second `serve --host` for players."
        )
    with (
        Campaign.open(path, interface=interface) as campaign,
        listener_on(host, port, GM_PORT if gm else PLAYERS_PORT) as listener,
        campaign.private_copy(gm) as copy,
    ):
        campaign.close()
        served = Served(copy)
        try:
            with suppress(KeyboardInterrupt):
                asyncio.run(_run(served, listener, say))
        except Exception as error:
            raise Refused(f"The server cannot run: {type(error).__name__}: {error}") from error


async def _run(served: Served, listener: socket.socket, say: Callable[[str], None]) -> None:
    datasette = datasette_for(served)
    with closing(datasette.get_database("campaign")):
        # Left to uvicorn, a failure here would be only a line in its log.
        await datasette.invoke_startup()
        await datasette.refresh_schemas()
        server = server_for(Gate(datasette.app(), served))
        # A request that is cut short leaves some of Datasette's coroutines unawaited.
        warnings.simplefilter("ignore", RuntimeWarning)
        gc.freeze()  # So that the gate's collections are quick.
        with stopped_by_signals(server):
            for line in _addresses(listener, served.gm):
                say(line)
            await server.serve([listener])


def _addresses(listener: socket.socket, gm: bool) -> list[str]:
    host, port = listener.getsockname()[:2]
    whose = "the GM's view, with secrets," if gm else "the players' view"
    lines = [f"Serving {whose} at {local_address(listener)} until Ctrl-C."]
    if host in EVERYWHERE:
        addresses = " or ".join(f"http://{address}:{port}/" for address in network_addresses())
        lines.append(f"Give the players this address: {addresses}")
    elif not gm and is_loopback(host):
        lines.append(
            "With `campaign serve`, --host 0.0.0.0 lets phones in, and --gm shows secrets and the audit trail."
        )
    return lines
