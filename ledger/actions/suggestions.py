"""Words to offer for a field: from the campaign, from its choices, and from what the rulesets suggest."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from events.event import PARTY, Event
from events.references import CHARACTER, TRACK
from events.shapes import shapes
from events.verbs import Form
from ledger.actions.blanks import blanks_of
from ledger.input.names import Names
from ledger.refusal import Refused
from projections.engine.actions import Action
from projections.engine.roster import PLAYS, rulesets_of, tracks_of
from projections.engine.state import Character, State
from projections.engine.tracks import Number, Track


def characters(state: State) -> list[str]:
    return [*(character.name for character in state.characters.values()), PARTY]


def tracks(state: State, who: str | None = None) -> list[str]:
    return _as_typed(_tracks_on_sheets(state, who))


def _tracks_moved_by(form: type[Form], state: State, who: str | None) -> list[str]:
    """The numbers that its rules can be aimed at; or any number, if they name none."""
    numbers = [track for track in _tracks_on_sheets(state, who) if isinstance(track, Number)]
    if issubclass(form, Event) and (targets := state.rulebook.plans[form].targets):
        numbers = [track for track in numbers if track.key in targets]
    return _as_typed(numbers)


def _tracks_on_sheets(state: State, who: str | None) -> list[Track[Any]]:
    found = [track for holder in _holders(state, who) for track in tracks_of(holder)]
    return [track for track in found if track.kind not in ("setting", "alias")]


def _as_typed(tracks: Iterable[Track[Any]]) -> list[str]:
    return list(dict.fromkeys(track.key.split(".", 1)[-1] for track in tracks))


def for_a_field(actions: Sequence[Action], field: str | int, state: State, who: str | None = None) -> list[str]:
    """By its name, or by its place among the words. If `who` is one character, only what is theirs."""
    holders = _holders(state, who)
    played = {ruleset.name for ruleset in rulesets_of(holders[0])}
    words: list[str] = []
    for action in [one for one in actions if one.ruleset in played] or actions:
        name = field if isinstance(field, str) else _word_at(action, field)
        refers = action.form.referring.get(name)
        if refers and refers.kind == CHARACTER and refers.standing != "new":
            words += characters(state)
            if issubclass(action.form, Event) and action.form.takes_the_stash:
                words.append("stash")
        elif refers and refers.kind == TRACK:
            words += _tracks_moved_by(action.form, state, who)
        elif refers and refers.kind in state.rulebook.things:
            words += [thing for holder in holders for thing in state.rulebook.things[refers.kind].held_by(holder)]
        elif blank := blanks_of(action, state.rulebook).get(name):
            words += blank.shape.choices
        for ruleset in rulesets_of(holders[0]):
            if suggest := ruleset.suggestions.get((action.form, name)):
                words += suggest(holders[0])
    return list(dict.fromkeys(words))


def _word_at(action: Action, index: int) -> str:
    """The last word that is not a number may run on."""
    if action.action:
        words = action.verb.words.split()
        return words[index] if index < len(words) else ""
    known = shapes(action.form)
    words = [name for name in action.verb.words.split() if name not in known or known[name].kind != "number"]
    return words[min(index, len(words) - 1)] if words else ""


def _holders(state: State, who: str | None) -> list[Character]:
    with suppress(Refused):
        holder = Names(state).holder(who or PARTY)
        if holder is not state.party:
            return [holder, state.party]
    return state.holders()


def rulesets_in_use(state: State) -> set[str]:
    """Those that somebody plays or the story has adopted, and any that have no sheet and share a heading with one."""
    rulebook = state.rulebook
    adopted = rulebook.rulesets.keys() - rulebook.installed.rulesets.keys()
    used = adopted | {name for holder in state.holders() for name in holder[PLAYS]}
    headings = {ruleset.heading for name, ruleset in rulebook.rulesets.items() if name in used}
    with_sheets = {ruleset.heading for ruleset in rulebook.rulesets.values() if ruleset.sheet}
    for name, ruleset in rulebook.rulesets.items():
        if ruleset.sheet:
            continue
        is_for_any_game = ruleset.heading not in with_sheets
        if is_for_any_game or ruleset.heading in headings or ruleset.tracks_of(state.party):
            used.add(name)
    return used
