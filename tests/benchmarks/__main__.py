"""Times every command, call, importer and page, and prints Markdown tables. See docs/speed.md."""

import platform
import shutil
import sqlite3
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from tests.benchmarks import against, bystanders, calls, campaigns, commands, pages, release, screen, whole

PARTS = ("release", "peer", "bystanders", "calls", "commands", "pages", "screen", "whole")
BESIDE_ANOTHER = 100_000


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(PARTS)}. Default: all.")] = None,
    sizes: Annotated[str, typer.Option(help="Events in each campaign, in thousands.")] = "1,10,100,1000",
    seed: int = 1,
    keep: Annotated[Path | None, typer.Option(help="A folder that keeps the campaigns for the next run.")] = None,
    old: Annotated[Path | None, typer.Option(help="For release: a checkout of 0.1.0 that has a .venv.")] = None,
):
    if unknown := set(parts or ()) - set(PARTS):
        raise typer.BadParameter(f"there is no part {unknown.pop()}")
    if "release" in (parts or ()) and not old:
        raise typer.BadParameter("the part release needs --old")
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {platform.platform()}, seed {seed}")
    with nullcontext(keep) if keep else TemporaryDirectory() as kept:
        (made := Path(kept) / f"seed-{seed}").mkdir(parents=True, exist_ok=True)
        for part in parts or PARTS:
            with TemporaryDirectory(dir=kept) as scratch:
                measure(part, [int(size) * 1000 for size in sizes.split(",")], seed, made, Path(scratch), old)


def measure(part, sizes, seed, made, scratch, old):
    if part == "release":
        if old:
            release.measure(old.resolve(), min(max(sizes), BESIDE_ANOTHER), max(sizes), seed, scratch)
    elif part == "bystanders":
        bystanders.measure(scratch)
    else:
        measure_on_campaigns(part, sizes, seed, made, scratch)


def measure_on_campaigns(part, sizes, seed, made, scratch):
    """Each part has fresh copies, since it writes to them."""
    sizes = [min(max(sizes), BESIDE_ANOTHER)] if part == "peer" else sizes
    files = {size: Path(shutil.copy(campaigns.campaign_file(made, size, seed), scratch)) for size in sizes}
    match part:
        case "peer":
            (size,) = sizes
            against.measure(files[size], campaigns.story_file(made, size, seed, alone=True), size, scratch)
        case "calls":
            calls.measure(files, scratch)
        case "commands":
            commands.measure(files, scratch)
        case "pages":
            pages.measure(files)
        case "screen":
            screen.measure(files)
        case "whole":
            whole.measure(files, {size: campaigns.story_file(made, size, seed) for size in sizes}, scratch)


app = typer.Typer(pretty_exceptions_enable=False, add_completion=False)
app.command()(main)
app()
