"""Words to offer, in the shell and in bash, zsh and fish, and to match a prefix against."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import typer

from events import PARTY, SHEETS, TYPES
from events.event import fold
from ledger.cli.commands import chosen_file
from ledger.refusal import Refused
from ledger.storage.store import Store
from projections.roster import tracks_of
from projections.rulebook import RULESETS, settings
from projections.table import Table

COLLECTIONS = {
    "item": ("slots.items",),
    "learned": ("slots.learned",),
    "npc": ("slots.relationships", "slots.shunned_by"),
    "due": ("dues",),
}
"""The kinds of word that are the contents of some track."""


def known(kind: str, table: Table) -> list[str]:
    """The words of a kind: from the campaign, and from what the rulesets suggest."""
    tracks = [(holder, track) for holder in table.holders() for track in tracks_of(holder)]
    words: Iterable[str] = [word for rules in RULESETS.values() for word in rules.suggestions.get(kind, ())]
    if kind == "who":
        words = [*(character.name for character in table.characters.values()), PARTY]
    elif kind == "track":
        words = (track.key.split(".", 1)[-1] for _, track in tracks if track.kind != "setting")
    elif kind == "setting":
        words = settings()
    elif kind == "type":
        words = TYPES
    elif kind == "sheet":
        words = [*SHEETS, *(f"{field}=" for model in SHEETS.values() for field in model.model_fields)]
    elif kind == "choice":
        words = [word for other in ("learned", "npc") for word in known(other, table)]
    elif kind in COLLECTIONS:
        words = (name for h, t in tracks if t.key in COLLECTIONS[kind] and t.parts for name in t.parts(t.read(h)))
    elif kind in RULESETS:
        words = (track.label for _, track in tracks if track.key.startswith(f"{kind}.") and not track.derive)
    return list(dict.fromkeys(words))


def completer(*kinds: str) -> Callable[..., list[str]]:
    """For an option, one kind. For a command's words, the kind of each in turn; the last repeats."""

    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        kind = kinds[min(len(ctx.params.get("words") or ()), len(kinds) - 1)]
        typed = incomplete.rpartition(",")[2] if kind == "who" else incomplete
        with suppress(Refused):
            store = Store(chosen_file(ctx), patience=0.2)
            with store.db, store.reading() as story:
                words = [word for word in known(kind, story.table()) if fold(word).startswith(fold(typed))]
            # typer keeps only what starts exactly as typed, and the ledger does not mind the letter case.
            return [incomplete + _for_the_shell(word[len(typed) :]) for word in words]
        return []

    return complete


def _for_the_shell(text: str) -> str:
    """zsh and fish quote a completion themselves, and bash does not."""
    return re.sub(r"[^\w.,=-]", r"\\\g<0>", text) if "bash" in os.environ.get("_CAMPAIGN_COMPLETE", "") else text


def words(metavar: str, about: str, *kinds: str) -> Any:
    """The declaration of a command's positional words."""
    return typer.Argument(metavar=metavar, help=about, show_default=False, autocompletion=completer(*kinds or ("",)))
