"""From a tap, or a form that was sent, to the write that it asks for."""

import base64
import json
import math
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from events.roster import Joined
from ledger.actions import adopting, recording, uploads
from ledger.actions.blanks import blanks_of
from ledger.campaign import Campaign
from ledger.refusal import BadFields, FieldError, Refused
from ledger.screen import verbs
from ledger.screen.cards import taps_of
from ledger.screen.forms import FIELD, INITIATIVE, SCORE, WORD, is_one_box
from ledger.screen.given import Given
from ledger.screen.line import Wanted
from ledger.write import edits
from ledger.write.edits import Desk, Edit, Revision, Spot
from ledger.write.write import Options
from projections.engine.actions import Action
from projections.engine.roster import track_of
from projections.engine.tracks import Number


def _options(given: Given) -> Options:
    return Options(reason=given.text("reason") or None)


def _telling(given: Given) -> dict[str, Any]:
    """`public` is for a verb that has nothing to hide, and cannot be secret."""
    telling: dict[str, Any] = {
        "note": given.text("note"),
        "secret": bool(given.text("secret")) and not given.text("public"),
    }
    return {name: value for name, value in telling.items() if value}


def _tap(campaign: Campaign, given: Given) -> Wanted:
    by, who, key = given.whole("by"), given.text("who"), given.text("track")

    def plan(desk: Desk) -> Revision:
        holder = desk.names.holder(who)
        track = track_of(holder, key)
        if not isinstance(track, Number):
            raise Refused(f"{holder.name} no longer has that track.")
        taps = taps_of(track)
        tap = taps.up if by > 0 else taps.down
        if tap is None:
            adjustment = {"type": "adjusted", "who": holder.key, "track": key, "by": by}
            return recording.record([adjustment], Spot(), **_telling(given)).plan(desk)
        action = verbs.action_named(tap.verb, "", holder.state.rulebook)
        fields: dict[str, Any] = {"who": holder.key} if "who" in blanks_of(action) else {}
        if tap.counts:
            fields[tap.counts] = math.ceil(abs(by) / tap.step)
        return recording.do(tap.verb, [], fields | dict(tap.fields) | _telling(given), Spot()).plan(desk)

    return Wanted(Edit("record", plan, typed=True), _options(given))


def _do(campaign: Campaign, given: Given) -> Wanted:
    spot = Spot(after=given.number("after"))
    rulebook = campaign.state_at(spot.after).rulebook
    action = verbs.action_named(given.text("verb"), given.text("ruleset"), rulebook)
    fields = {name: _value(given, FIELD + name) for name in given.names_under(FIELD) if given.text(FIELD + name)}
    fields |= _telling(given)
    if action.verb.file is not None:
        edit = _with_its_file(given, lambda path: recording.do(verbs.name_of(action), [str(path)], fields, spot))
        return Wanted(edit, _options(given), spot.is_given())
    words = _words(action, given)
    _check_that_it_is_filled_in(action, given)
    return Wanted(recording.do(verbs.name_of(action), words, fields, spot), _options(given), spot.is_given())


def _value(given: Given, name: str) -> str | list[str]:
    """A group of ticks is a list."""
    ticked = given.every(name)
    return ticked if len(ticked) > 1 and name in given.every("several") else given.text(name)


def _words(action: Action, given: Given) -> list[str]:
    words = []
    for name in given.names_under(WORD):
        typed = given.every(WORD + name)
        if name == "rest":
            words += given.text(WORD + name).split()
        elif action.form is Joined:  # A word with a space in it would keep its commas.
            words += [f"{one.strip()}," for one in given.text(WORD + name).split(",") if one.strip()]
        elif typed:
            words.append(",".join(part.strip() for part in typed))
    for game in given.every("game"):
        words += [game, *(f"{game}.{pair}" for pair in _pairs(given, f"{SCORE}{game}."))]
    return words + _pairs(given, INITIATIVE)


def _pairs(given: Given, prefix: str) -> list[str]:
    typed = {name: "".join(given.text(prefix + name).split()) for name in given.names_under(prefix)}
    return [f"{name}={value}" for name, value in typed.items() if value]


def _check_that_it_is_filled_in(action: Action, given: Given) -> None:
    needed = [name for name, blank in blanks_of(action).items() if blank.required and is_one_box(blank)]
    missing = [name for name in needed if not any(given.text(prefix + name) for prefix in (FIELD, WORD, ""))]
    if missing:
        raise BadFields(*(FieldError(name, "is missing.") for name in missing))


def _with_its_file(given: Given, edit_for: Callable[[Path], Edit]) -> Edit:
    """A file that was sent is on disk only while it is read."""
    if shipped := uploads.shipped_files().get(given.text("shipped")):
        return edit_for(shipped)
    name, content = _file_in(given)

    def plan(desk: Desk) -> Revision:
        with TemporaryDirectory() as folder:
            try:
                return edit_for(uploads.kept_in(Path(folder), name, content)).plan(desk)
            except Refused as refusal:
                raise BadFields(FieldError("file", refusal.cause.replace(folder + os.sep, ""))) from None

    return edit_for(Path())._replace(plan=plan)


def _file_in(given: Given) -> tuple[str, bytes]:
    """One that was chosen, or the text of one that was edited on the page."""
    if given.text("text"):
        return "game.toml", given.text("text").encode()
    if not given.text("file.name"):
        raise BadFields(FieldError("file", "choose one."))
    try:
        return given.text("file.name"), base64.b64decode(given.text("file"), validate=True)
    except ValueError:
        raise BadFields(FieldError("file", "did not arrive whole.")) from None


def _rule(campaign: Campaign, given: Given) -> Wanted:
    if not given.text(f"{FIELD}value"):
        raise BadFields(FieldError("value", "is missing."))
    fields = _telling(given) | {name: given.text(FIELD + name) for name in ("setting", "value")}
    fields["throughout"] = bool(given.text("throughout"))
    spot = Spot(after=given.number("after"))
    return Wanted(recording.do("rule", [], fields, spot), _options(given), spot.is_given())


def _reveal_someone(campaign: Campaign, given: Given) -> Wanted:
    entrances = campaign.secret_entrances(given.text("who"))
    if not entrances:
        raise Refused("They are not a secret.")
    return Wanted(edits.set_secrecy(entrances, secret=False), _options(given))


def _adopt(campaign: Campaign, given: Given) -> Wanted:
    throughout, telling = bool(given.text("throughout")), _telling(given)
    return Wanted(
        _with_its_file(given, lambda path: adopting.adopt(path, throughout, Spot(), telling)), _options(given)
    )


def _amend(campaign: Campaign, given: Given) -> Wanted:
    """Only what differs from what the form was opened with, so that it undoes nobody else's correction."""
    changes: dict[str, Any] = {}
    for name, was in json.loads(given.text("was") or "{}").items():
        now = given.every(name)
        if _plain(now) != _plain(was):
            emptied = False if name in given.every("flags") else None
            changes[name.removeprefix(FIELD)] = _value(given, name) if now else emptied
    if not changes:
        raise Refused("Nothing here has been changed.")
    return Wanted(edits.amend(given.whole("id"), changes, Spot()), _options(given))


def _plain(typed: list[str]) -> set[str]:
    return {text.replace("\r\n", "\n").strip() for text in typed} - {""}


def _move(campaign: Campaign, given: Given) -> Wanted:
    if not given.text("after") and not given.text("on"):
        raise BadFields(FieldError("after", "say where it goes."))
    spot = Spot(after=given.text("after")) if given.text("after") else Spot(on=given.text("on"))
    return Wanted(edits.amend(given.whole("id"), {}, spot), _options(given))


def _simply(edit_for: Callable[[Given], Edit | edits.Reversal]) -> Callable[[Campaign, Given], Wanted]:
    return lambda campaign, given: Wanted(edit_for(given), _options(given), in_the_past=bool(given.text("look")))


WRITES: dict[str, Callable[[Campaign, Given], Wanted]] = {
    "tap": _tap,
    "do": _do,
    "adopt": _adopt,
    "rule": _rule,
    "amend": _amend,
    "move": _move,
    "void": _simply(lambda given: edits.void([given.whole("id")])),
    "reinstate": _simply(lambda given: edits.reinstate([given.whole("id")])),
    "reveal-someone": _reveal_someone,
    "hide": _simply(lambda given: edits.set_secrecy([given.whole("id")], secret=True)),
    "reveal": _simply(lambda given: edits.set_secrecy([given.whole("id")], secret=False)),
    "rewind": _simply(lambda given: edits.rewind(given.text("point"))),
    "settle": _simply(lambda given: edits.settle()),
    "undo": _simply(lambda given: edits.undo()),
    "redo": _simply(lambda given: edits.redo()),
}
