"""Plays the examples of a game's file. They are a stranger's, so they can only record and correct, and not for long."""

import _thread
import io
import threading
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from events.words import caseless, did_you_mean, slug
from ledger.campaign import Campaign
from ledger.cli import running, slips, splitting
from ledger.input.game_files import GameFile, shipped
from ledger.input.names import Names
from ledger.input.toml_lines import line_of
from projections.engine.rulebook import Rulebook
from projections.engine.state import State
from projections.engine.tracks import plain

MOST_SECONDS = 20
CORRECTIONS = ("amend", "void", "reinstate", "undo", "redo", "rewind", "settle", "hide", "reveal", "record")
READINGS = ("status", "why", "history", "inventory")


def faults_in(file: GameFile, group: Any) -> list[str]:
    out_of_time = threading.Timer(MOST_SECONDS, _thread.interrupt_main)
    out_of_time.start()
    faults = []
    try:
        for number, (lines, expected) in enumerate(file.examples(), 1):
            for fault in _played(file, group, lines, expected):
                faults.append(f"{file.path.name}, example {number}: {fault}")
            if out_of_time.finished.is_set():
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        if not out_of_time.finished.is_set():
            raise
        faults.append(f"{file.path.name}: its examples take more than {MOST_SECONDS} seconds.")
    finally:
        out_of_time.cancel()
    return faults


def _played(file: GameFile, group: Any, lines: list[str], expected: dict[str, Any]) -> list[str]:
    with TemporaryDirectory() as folder, Campaign.create(Path(folder, "example.db")) as campaign:
        game = slug(campaign.adopt(file.path).versions[0].event.detail() or "")
        for line in filter(None, map(str.strip, lines)):
            if not line.startswith("#") and (fault := _refusal_of(line, group, campaign)):
                return [f"line {line_of(file.text, ('examples',), line)}, `{line}`: {fault}"]
        data, state = campaign.state(), campaign.state_at(None)
    faults = [problem["message"] for problem in data["problems"]]
    for key, wanted in expected.items():
        try:
            found = _value(key, game, data, state)
        except KeyError as missing:
            faults.append(f'there is no "{key}".{missing.args[0]}')
            continue
        if not _agree(found, wanted):
            faults.append(f"{key} should be {plain(wanted)}, and is {plain(found)}.")
    return faults


def _refusal_of(line: str, group: Any, campaign: Campaign) -> str | None:
    try:
        words = splitting.split(line)
    except slips.Slip as slip:
        return str(slip)
    rulebook = campaign.state_at(None).rulebook
    if not _is_allowed(words, rulebook):
        hint = did_you_mean("".join(words[:1]), rulebook.actions)
        return f"an example can only record and correct, with no file.{hint}"
    if "--file" in slips.options_among(words):
        return "an example cannot name a file."
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as complaint:
        status = running.run(group, ["--file", str(campaign.path), *words])
    if status == 0:
        return None
    return " ".join(complaint.getvalue().split()) or "it was stopped."


def _is_allowed(words: list[str], rulebook: Rulebook) -> bool:
    match words:
        case ["adopt", game]:  # For a house rule that builds on it.
            return game in shipped()
        case [verb, *_] if verb in rulebook.actions:
            return all(action.verb.file is None for action in rulebook.actions[verb])
        case [command, *_]:
            return command in CORRECTIONS or command in READINGS
    return False


def _value(key: str, game: str, data: dict[str, Any], state: State) -> Any:
    if key in data:
        return data[key]
    sheets = data["characters"] | {"party": data["party"] | data["settings"]}
    who = next((name for name in sheets if caseless(key).startswith(f"{caseless(name)}.")), None)
    if who is None:
        raise KeyError(" It should be a name, a dot and a track, as in Ada.hp.")
    holder, track = Names(state).holder(who), caseless(key[len(who) + 1 :])
    values = {"dues": {}} | holder.values | sheets[who]
    for name in (f"{game}.{track}", track, f"house.{track}"):
        if name in values:
            return values[name]
    raise KeyError(did_you_mean(track, [name.removeprefix(f"{game}.") for name in sheets[who]]))


def _agree(found: Any, wanted: Any) -> bool:
    """TOML has no null, so false or empty text stands for it. A list may come in any order."""
    if found is None:
        return wanted in ("", False) and type(wanted) is not int
    if isinstance(found, list | dict) and isinstance(wanted, list):
        return sorted(caseless(str(one)) for one in found) == sorted(caseless(str(one)) for one in wanted)
    if isinstance(found, str) and isinstance(wanted, str):
        return caseless(found) == caseless(wanted)
    return bool(found == wanted)
