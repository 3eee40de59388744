"""The players' pages and database as static files, in one flat folder that works from anywhere."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from ledger.campaign import AnyPath, Campaign, Follower
from ledger.progress import Progress
from ledger.refusal import Refused
from ledger.web.published.contents import DATABASE, FRONT_PAGE, Contents
from ledger.web.published.drawing import Page, Press
from ledger.web.static_files import ASSETS
from ledger.write.write import Interface

MANIFEST = ".campaign-ledger.json"
ARRIVING = ".campaign-ledger.new"
SOURCES = "sources.json"
Sources = dict[str, list[str]]
"""What that file of the site holds: for each page, what it was drawn from and the digest of the result."""
UNUSED_ASSETS = ("gm.css", "data.css")


def publish(
    campaign: AnyPath, folder: AnyPath, dry_run: bool = False, interface: Interface | None = None
) -> tuple[int, int]:
    """Returns how many files the site has, and how many of an earlier one were removed."""
    campaign, folder, interface = Path(campaign), Path(folder), interface or Interface()
    if folder.resolve() in campaign.resolve().parents:
        raise Refused(
            f"{folder} holds the campaign file, with its secrets. Publish to a folder of its own, such as site."
        )
    if folder.exists() and not folder.is_dir():
        raise Refused(f"{folder} is a file. Name a folder.")
    with Campaign.open(campaign, interface=interface) as opened, opened.private_copy(gm=False) as copy:
        old = _manifest(folder)
        there = {name: digest for name in old if (digest := _our_digest(folder / name, old[name]))}
        stage = Stage(copy.path.with_name("site"), there)
        _build(copy, stage, _sources(folder, there), interface.progress)
        for name in stage.files.keys() - old.keys():
            _our_digest(folder / name, [])  # It refuses if someone else's file has that name.
        if not dry_run:
            _install(stage, folder, old)
    return len(stage.files), len(old.keys() - stage.files.keys())


class Stage:
    """The new site. Its folder holds only the files that differ from those already published."""

    def __init__(self, folder: Path, there: dict[str, str]) -> None:
        self.folder, self.there = folder, there
        self.files: dict[str, str] = {}
        """The digest of each, by name."""
        folder.mkdir()

    def write(self, name: str, content: bytes) -> None:
        self.files[name] = hashlib.sha256(content).hexdigest()
        if self.files[name] != self.there.get(name):
            (self.folder / name).write_bytes(content)

    def move_in(self, path: Path) -> None:
        self.files[path.name] = _digest(path)
        if self.files[path.name] != self.there.get(path.name):
            path.rename(self.folder / path.name)

    def keep(self, name: str) -> None:
        self.files[name] = self.there[name]


def _build(copy: Follower, stage: Stage, old_sources: Sources, progress: Progress | None) -> None:
    for asset in ASSETS.iterdir():
        if asset.name not in UNUSED_ASSETS:
            stage.write(asset.name, asset.read_bytes())
    (saved := copy.path.with_name("saved")).mkdir()
    copy.save_as(saved / DATABASE)
    stage.move_in(saved / DATABASE)
    with copy.reading() as story:
        sources = _draw(Press(Contents(story)), stage, old_sources, progress)
    listed = {name: [source, stage.files[name]] for name, source in sorted(sources.items())}
    stage.write(SOURCES, json.dumps(listed, indent=0).encode())


def _draw(press: Press, stage: Stage, old_sources: Sources, progress: Progress | None) -> dict[str, str]:
    """Returns the source of each page."""

    def is_there(name: str, source: str) -> bool:
        return old_sources.get(name) == [source, stage.there.get(name)]

    past = press.past()
    sources = {page.name: page.source for page in past if is_there(page.name, page.source)}
    waiting: Iterable[Page] = [page for page in past if page.name not in sources]
    # Only drawing the present's pages tells which there are, so they stay or go together.
    present = [name for name, (source, _) in old_sources.items() if source == press.present_source]
    if present and all(is_there(name, press.present_source) for name in present):
        sources |= dict.fromkeys(present, press.present_source)
    else:
        waiting = chain(waiting, press.present())
    for name in sources:
        stage.keep(name)
    for page in waiting:
        stage.write(page.name, page.draw().encode())
        sources[page.name] = page.source
        if progress:
            progress("Writing pages", len(sources), len(past) + press.present_count())
    return sources


def _install(stage: Stage, folder: Path, old: dict[str, list[str]]) -> None:
    """Leaves the old site or the new one, whole. Only a kill can leave a mixture, and that has no front page."""
    arriving, existed = folder / ARRIVING, folder.exists()
    new = {name: [digest] for name, digest in sorted(stage.files.items())}
    shutil.rmtree(arriving, ignore_errors=True)
    if new == old and stage.files == stage.there:
        return
    # The front page is taken away while files move, so it arrives again even if it is as it was.
    if not (stage.folder / FRONT_PAGE).exists():
        shutil.copyfile(folder / FRONT_PAGE, stage.folder / FRONT_PAGE)
    names = sorted((path.name for path in stage.folder.iterdir()), key=lambda name: name == FRONT_PAGE)
    try:
        arriving.mkdir(parents=True)
        for name in names:
            shutil.copyfile(stage.folder / name, arriving / name)
        try:
            _swap(folder, names, old, new)
        except KeyboardInterrupt:
            _swap(folder, names, old, new)
            raise
    finally:
        shutil.rmtree(arriving, ignore_errors=True)
        if not existed:
            with suppress(OSError):  # It goes only if it is empty.
                folder.rmdir()


def _swap(folder: Path, names: list[str], old: dict[str, list[str]], new: dict[str, list[str]]) -> None:
    """Moves in the files that have arrived. It can be run again from any point."""
    waiting = [name for name in names if (folder / ARRIVING / name).exists()]
    if waiting:
        # Listed first, so that a publish that is killed can be run again.
        _write_manifest(folder, {name: old.get(name, []) + new.get(name, []) for name in old | new})
        for name in [FRONT_PAGE, *old.keys() - new.keys()]:
            (folder / name).unlink(missing_ok=True)
    for name in waiting:
        (folder / ARRIVING / name).replace(folder / name)
    _write_manifest(folder, new)


def _our_digest(path: Path, ours: list[str]) -> str | None:
    """Of a file that publishing may replace or remove, or None if there is no such file."""
    if not (path.is_symlink() or path.exists()):
        return None
    if path.is_symlink() or path.is_dir() or (digest := _digest(path)) not in ours:
        raise Refused(f"{path} is not as publish wrote it, so it is left alone. Move it away, or use another folder.")
    return digest


def _sources(folder: Path, there: dict[str, str]) -> Sources:
    sources: Sources = json.loads((folder / SOURCES).read_bytes()) if SOURCES in there else {}
    return sources


def _digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _manifest(folder: Path) -> dict[str, list[str]]:
    """The files that an earlier publish wrote, each with what it may hold."""
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
        return {name: list(digests) for name, digests in listed.items() if re.fullmatch(r"[\w-]+\.\w+", name)}
    except FileNotFoundError:
        return {}
    except (ValueError, AttributeError, TypeError) as error:
        raise Refused(
            f"{folder / MANIFEST} is damaged, so it is not known which files are ours. Use a new folder."
        ) from error


def _write_manifest(folder: Path, files: dict[str, list[str]]) -> None:
    written = folder / ARRIVING / MANIFEST
    written.write_bytes(json.dumps(files, indent=0).encode())
    written.replace(folder / MANIFEST)
