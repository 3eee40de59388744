"""Runs Datasette, read-only and with our plugin, on the players' view or the GM's."""

import ipaddress
import json
import signal
import socket
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ifaddr
import uvicorn
from datasette import handle_exception
from datasette.app import Datasette
from datasette.database import Database
from datasette.plugins import pm

from ledger.refusal import Refused
from ledger.storage import schema
from ledger.storage.projecting import Progress
from ledger.storage.store import Store
from ledger.web import plugin
from ledger.web.views import View

USUAL_PORT = 8001
GM_QUERIES = ("corrections", "secrets")
SETTINGS = {"suggest_facets": False, "default_cache_ttl": 0, "allow_download": False, "facet_time_limit_ms": 500}


class _ReadOnly(Database):  # type: ignore[misc]
    def connect(self, write: bool = False) -> sqlite3.Connection:
        # Datasette does not escape the path in its URI, so a "#" or "?" in it would open some other file.
        connection = sqlite3.connect(f"{Path(self.path).resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)
        self._all_file_connections.append(connection)
        return connection

    async def execute(self, *arguments: Any, **options: Any) -> Any:
        """A reader's mistyped SQL is shown to them, and not on the GM's terminal."""
        return await super().execute(*arguments, **options | {"log_sql_errors": False})


def metadata(gm: bool) -> dict[str, Any]:
    """From the wheel, or from the root of a checkout; for players, without what their database lacks."""
    here = Path(__file__).parent
    found = next(path for folder in (here, here.parent.parent) if (path := folder / "datasette-metadata.json").exists())
    described: dict[str, Any] = json.loads(found.read_text(encoding="utf-8"))
    if not gm:
        campaign, columns = described["databases"]["campaign"], schema.columns(public=True)
        campaign["queries"] = {name: query for name, query in campaign["queries"].items() if name not in GM_QUERIES}
        campaign["tables"] = {
            name: table | {"columns": {column: table["columns"][column] for column in columns[name]}}
            for name, table in campaign["tables"].items()
            if name in columns
        }
    return described


def datasette_for(view: View) -> Any:
    if not pm.is_registered(plugin):
        pm.register(plugin)
    # With rich installed, every 404 would print hundreds of lines on the GM's terminal.
    handle_exception.rich = None
    datasette = Datasette([], metadata=metadata(view.gm), settings=SETTINGS)
    datasette.remove_database("_memory")
    datasette.add_database(_ReadOnly(datasette, str(view.path)), name="campaign")
    datasette.campaign_view = view
    return datasette


def serve(path: Path, host: str, port: int | None, gm: bool, say: Callable[[str], None], progress: Progress) -> None:
    if gm and not plugin.is_loopback(host):
        raise Refused(
            "--gm shows secrets, so it is served only on this machine. Run a second `serve --host` for players."
        )
    Store(path).db.close()
    with (
        _listener(host, port) as listener,
        TemporaryDirectory(prefix="campaign-", ignore_cleanup_errors=True) as scratch,
    ):
        # Without this, each answer on a kept connection waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # uvicorn passes a signal on once it has stopped, and the folder must still be removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        app = datasette_for(View(path, Path(scratch), gm, progress)).app()
        for line in _addresses(listener, gm):
            say(line)
        config = uvicorn.Config(app, log_level="critical", access_log=False, timeout_graceful_shutdown=2)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listener(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with suppress(OSError, TypeError, ValueError):
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    try:
        return socket.create_server((host, port or 0), family=family)
    except (OSError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refused(
            f"Cannot serve on {host}{f', port {port}' * bool(port)}: {cause}. Try another --port or --host."
        ) from error


def _addresses(listener: socket.socket, gm: bool) -> list[str]:
    host, port = listener.getsockname()[:2]
    everywhere = host in ("0.0.0.0", "::")
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    whose = "the GM's view, with secrets," if gm else "the players' view"
    lines = [f"Serving {whose} at http://{f'[{local}]' if ':' in local else local}:{port}/ until Ctrl-C."]
    if everywhere:
        lines.append(
            f"Give the players this address: {' or '.join(f'http://{a}:{port}/' for a in _network_addresses())}"
        )
    elif not gm and plugin.is_loopback(host):
        lines.append(
            "With `campaign serve`, --host 0.0.0.0 lets phones in, and --gm shows secrets and the audit trail."
        )
    return lines


def _network_addresses() -> list[str]:
    found = [ipaddress.ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]  # type: ignore[arg-type]
    return [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local] or [socket.gethostname()]
