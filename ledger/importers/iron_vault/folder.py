"""Reads a campaign's folder: the sheets, which hold only the present, and the journals in their order."""

import hashlib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ledger.importers.iron_vault.journal import Entry, entries
from ledger.importers.source import MEGABYTE, decode, read_bytes
from ledger.refusal import Refused
from ledger.storage.projecting import Progress

MOST_FILES = 20_000
LARGEST_NOTE = 2 * MEGABYTE
LARGEST_VAULT = 50 * MEGABYTE
LONGEST_FRONT_MATTER = 100_000
FRONT_MATTER = re.compile(r"\A\s*+---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
PLAY = ("roll", "progress-roll", "progress", "meter")


class Sheet(NamedTuple):
    kind: str
    file: str
    fields: dict[str, Any]
    front_matter: str

    @property
    def name(self) -> str:
        return self.text("name") or Path(self.file).stem

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        return " ".join(str(value).split())[:150] if isinstance(value, str | int | float) else ""

    def entry(self, key: str) -> Entry:
        """Where a field stands, to report it."""
        found = re.search(rf"^{re.escape(key)}\s*:", self.front_matter, re.MULTILINE | re.IGNORECASE)
        return Entry(
            "sheet", self.file, 2 + self.front_matter.count("\n", 0, found.start()) if found else 1, self.fields
        )


@dataclass
class Vault:
    sheets: list[Sheet] = field(default_factory=list)
    background: list[Entry] = field(default_factory=list)
    """Mechanics in files that are not journals, such as the oracles that made an NPC."""
    journals: dict[str, list[Entry]] = field(default_factory=dict)
    fingerprint: str = ""


def read_folder(root: Path, progress: Progress | None = None) -> Vault:
    vault, digest, paths = Vault(), hashlib.sha256(), _notes(root)
    for done, path in enumerate(paths):
        name = path.relative_to(root).as_posix().encode(errors="replace").decode()
        try:
            if path.is_symlink() or not path.is_file():
                raise Refused("a link, which is not followed")
            data = read_bytes(path, LARGEST_NOTE)
            digest.update(data)
            _read_note(vault, name, re.sub(r"\r\n?", "\n", decode(data, name)))
        except Refused as refusal:
            vault.background.append(Entry("unreadable", name, 1, {"text": str(refusal)}))
        if progress:
            progress("Reading", done, len(paths))
    played = any(entry.kind in PLAY for journal in vault.journals.values() for entry in journal)
    if not vault.sheets and not played:
        raise Refused(f"{root} holds no Iron Vault character, track or roll. Name the campaign's own folder.")
    if len(campaigns := [sheet.file for sheet in vault.sheets if sheet.kind == "campaign"]) > 1:
        raise Refused(f"{root} holds several campaigns ({', '.join(campaigns[:5])}). Name the folder of one.")
    vault.fingerprint = digest.hexdigest()
    return vault


def _notes(root: Path) -> list[Path]:
    """Every Markdown file and linked folder, in the order of the numbers in their names."""
    found, seen = [], 0
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if name.lower().endswith(".md") and not name.startswith(".")]
        found += [path for name in subfolders if (path := Path(folder, name)).is_symlink()]
        if (seen := seen + len(names) + len(subfolders)) > MOST_FILES:
            raise Refused(f"{root} holds more than the limit of {MOST_FILES:,} files. Name the campaign's own folder.")
    if sum(min(path.lstat().st_size, LARGEST_NOTE) for path in found) > LARGEST_VAULT:
        raise Refused(f"{root} holds more than the limit of {LARGEST_VAULT // MEGABYTE} MB of notes.")
    relative = {path: path.relative_to(root).as_posix() for path in found}
    return sorted(found, key=lambda path: ([int(n) for n in re.findall("[0-9]+", relative[path])], relative[path]))


def _read_note(vault: Vault, name: str, text: str) -> None:
    found, kind = FRONT_MATTER.match(text), ""
    if found and "iron-vault-kind" in (front := found[1] or ""):
        try:
            fields = _front_matter(front)
            kind = str(fields.get("iron-vault-kind")).lower() if isinstance(fields.get("iron-vault-kind"), str) else ""
            vault.sheets.append(Sheet(kind, name, fields, front))
        except (yaml.YAMLError, ValueError, RecursionError, TypeError, AttributeError) as error:
            cause = " ".join(str(error).split())[:200]
            vault.background.append(
                Entry("unreadable", name, 1, {"text": f"front matter that cannot be read: {cause}"})
            )
    start = found.end() if found else 0
    own = list(entries(_without_comments(text[start:]), name, 1 + text.count("\n", 0, start)))
    if "%%" in text:
        own.append(Entry("unreadable", name, 1 + text.count("\n", 0, text.index("%%")), {"text": "hidden %% comments"}))
    filed_as_journal = not kind and re.search("journal|session", name, re.IGNORECASE)
    if filed_as_journal or (not kind and any(entry.kind in PLAY for entry in own)):
        vault.journals[name] = own
        return
    vault.background += [entry for entry in own if entry.kind != "prose"]
    if prose := next((entry for entry in own if entry.kind == "prose"), None):
        vault.background.append(
            Entry("unreadable", name, prose.line, {"text": "the prose of a note that is not a journal"})
        )


def _front_matter(text: str) -> dict[str, Any]:
    if len(text) > LONGEST_FRONT_MATTER:
        raise ValueError(f"it is longer than {LONGEST_FRONT_MATTER:,} characters")
    # Merged aliases can grow without bound, and Iron Vault writes none.
    if re.search(r"<<\s*:", text):
        raise ValueError("it merges one part into another")
    return {str(key).lower(): value for key, value in yaml.safe_load(text).items()}


def _without_comments(text: str) -> str:
    """Obsidian hides these from readers, so they must not reach the players' pages."""
    return re.sub(r"%%.*?%%", lambda comment: "\n" * comment[0].count("\n"), text, flags=re.DOTALL)
