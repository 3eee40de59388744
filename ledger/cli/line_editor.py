"""The shell's prompt: completion, history, and a toolbar of the party's conditions."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import typer
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from typer.core import TyperArgument, TyperOption

from ledger.campaign import Campaign, lookups
from ledger.cli import slips, splitting, terminal
from ledger.refusal import Refused
from projections.engine.roster import FOE, NPC
from projections.rulesets.core.calendar import when_it_is
from projections.views.fight import Fight, fight_in
from projections.views.sheet import conditions, in_view

TOOLBAR_LINES = 3


class Words(Completer):
    """Offers what the commands offer to bash."""

    def __init__(self, group: Any, path: Path) -> None:
        self.group, self.path = group, path

    def get_completions(self, document: Document, complete_event: Any) -> Iterator[Completion]:
        line = document.text_before_cursor
        typed = re.split(r"\s", line)[-1]
        try:
            words = splitting.split(line.removesuffix(typed))
        except slips.Slip:
            return
        if not words or words == ["help"]:
            for one in self.group.listed(self.path):
                if one.name.startswith(typed) and one.name != "shell":
                    yield Completion(one.name, -len(typed), display_meta=one.summary)
        elif command := self.group.command_named(words[0], self.path):
            for value, about in self.offered(command, words, typed.lstrip('"')):
                text = terminal.harmless(value)
                yield Completion(f'"{text}"' if " " in text else text, -len(typed), text, display_meta=about)

    def offered(self, command: Any, words: list[str], typed: str) -> list[tuple[str, str | None]]:
        options = [one for one in command.params if isinstance(one, TyperOption)]
        if typed.startswith("-"):
            return [
                (name, one.help) for one in options for name in one.opts if name.startswith(typed) and not one.hidden
            ]
        waiting: list[Any] = [one for one in options if words[-1] in one.opts and not one.is_flag]
        given = words[1:-1] if waiting else words[1:]
        context = command.make_context(words[0], ["--file", str(self.path), *given], resilient_parsing=True)
        parameters = waiting or [one for one in command.params if isinstance(one, TyperArgument)]
        if not parameters:
            return []
        return [(item.value, item.help) for item in parameters[0].shell_complete(context, typed)]


def toolbar(path: Path) -> str:
    try:
        with Campaign.open(path, patience=0.1) as campaign, campaign.reading() as story:
            state, problems = story.state(), lookups.count_of_problems(story)
    except Refused as refusal:
        return terminal.harmless(str(refusal))
    parts = [when_it_is(state)]
    if problems:
        parts.append(f"Problems: {problems}")
    fight = fight_in(state)
    if fight:
        parts += _order_from_the_turn(fight)
    for holder in [state.party, *(one for one in in_view(state) if not one.has(FOE))]:
        readings = conditions(holder)
        if any(reading.track is not NPC for reading in readings):
            parts.append(f"{holder.name}: {', '.join(reading.alert or '' for reading in readings)}")
    lines: list[str] = []
    for part in map(terminal.harmless, parts):
        if lines and terminal.cells(f"{lines[-1]} | {part}") <= terminal.width():
            lines[-1] += f" | {part}"
        else:
            lines.append(part)
    shown = "\n".join(lines[:TOOLBAR_LINES])
    return f"{shown} ..." if len(lines) > TOOLBAR_LINES else shown


def _order_from_the_turn(fight: Fight) -> list[str]:
    """Whose turn it is comes first, so that it is never cut off."""
    place = next(index for index, one in enumerate(fight.order) if one.has_the_turn)
    parts = [f"Round {fight.round}"]
    for one in fight.order[place:] + fight.order[:place]:
        told = f"> {one.name}" if one.has_the_turn else one.name
        if one.is_down:
            told += " down"
        elif one.is_foe:
            told += f" {one.hit_points}"
        parts.append(told.strip())
    return parts


def _history(path: Path) -> History:
    """One for each campaign, kept away from its folder, which the players may share: lines can hold secrets."""
    with suppress(OSError):
        folder = Path(typer.get_app_dir("campaign-ledger"))
        folder.mkdir(parents=True, exist_ok=True)
        name = folder / f"history-{hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]}"
        name.touch(mode=0o600)
        return FileHistory(name)
    return InMemoryHistory()


def typed_lines(group: Any, path: Path) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(
        "> ",
        history=_history(path),
        completer=Words(group, path),
        complete_while_typing=False,
        bottom_toolbar=lambda: toolbar(path),
        refresh_interval=1,
        reserve_space_for_menu=4,
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
