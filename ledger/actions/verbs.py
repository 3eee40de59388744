"""A verb, its words and its options, as the forms that they fill in."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from events.event import PARTY
from events.words import comma_list, did_you_mean
from ledger.actions.blanks import blanks_of
from ledger.actions.words import fields_from, fields_in_order
from ledger.input.names import Names, pick
from ledger.refusal import BadUsage, Refused, excerpt
from projections.engine.actions import Action, Fields, Misspoken
from projections.engine.problems import Conflict, Malformed
from projections.engine.roster import PLAYS, holders_named
from projections.engine.rulebook import CORE, Rulebook
from projections.engine.state import Character


def actions_named(verb: str, rulebook: Rulebook) -> list[Action]:
    for name in (verb, verb.lower(), verb.lower().replace("_", "-")):
        if name in rulebook.actions:
            return rulebook.actions[name]
    raise BadUsage(f"There is no verb {excerpt(verb)}.{did_you_mean(verb, rulebook.actions)}")


def filled_in(verb: str, words: Sequence[str], options: Fields, names: Names) -> tuple[Action, list[Fields]]:
    # A space in front marks a word that was quoted, which keeps its commas.
    words = [word if "," in word else word.strip() for word in words]
    actions = actions_named(verb, names.state.rulebook)
    action = actions[0] if len(actions) == 1 else max(actions, key=lambda one: _fit(one, words, options, names))
    _check_that_it_is_theirs(action, actions, words, options, names)
    try:
        filled = _read(action, words, options, names)
        for fields in filled:
            _check_that_it_is_whole(action, fields, names.state.rulebook, is_shared=len(actions) > 1)
            if action.finish:
                action.finish(fields, names)
    except Misspoken as misspoken:
        raise BadUsage(str(misspoken)) from None
    except Conflict as conflict:
        raise Refused(str(conflict)) from None
    return action, filled


def as_an_event(action: Action, fields: Fields, rulebook: Rulebook) -> Fields:
    if action.action is None:
        if "type" in fields and "type" in blanks_of(action, rulebook):  # A game's field, and not the event's own.
            return fields | {"type": action.form.type_name(), "given": {"type": fields["type"]}}
        return {"type": action.form.type_name()} | fields
    own = {blank.name for blank in action.given}
    # It is stored by its own name, unless another game has that too.
    name = action.action.partition(".")[2]
    is_unique = sum(other.action is not None for other in rulebook.actions[name]) == 1
    event = {"type": action.form.type_name(), "action": name if is_unique else action.action}
    event |= {field: value for field, value in fields.items() if field not in own}
    return event | {"given": {field: value for field, value in fields.items() if field in own}}


def _read(action: Action, words: list[str], options: Fields, names: Names) -> list[Fields]:
    options = _by_field(action, options)
    if action.verb.file is not None and (words or not options):
        return [_from_a_file(action, words, options, names)]
    if action.read and (words or not options):
        filled = action.read(words, names)
    elif action.action:
        filled = [fields_in_order(action, words, options, names)]
    else:
        filled = [fields_from(action, words, names)]
    for fields in filled:
        if twice := sorted(fields.keys() & options.keys()):
            raise Misspoken(f"{twice[0]} is given twice.")
        fields |= options
        if action.verb.for_the_party:
            fields.setdefault("who", PARTY)
        for name, blank in blanks_of(action, names.state.rulebook).items():
            if blank.shape.choices and isinstance(fields.get(name), str):
                choices = {choice: choice for choice in blank.shape.choices}
                fields[name] = pick(fields[name], choices, name) or fields[name]
    return filled


def _by_field(action: Action, options: Fields) -> Fields:
    """An option may be given as the command line spells it."""
    fields = {blank.option(): name for name, blank in blanks_of(action).items()}
    options = {name: value for name, value in options.items() if name != "given"} | options.get("given", {})
    return {fields.get(name.rstrip("_"), name): value for name, value in options.items()}


def _from_a_file(action: Action, words: list[str], options: Fields, names: Names) -> Fields:
    from ledger.input import form_files

    if len(words) != 1:
        raise Misspoken(f"give one FILE, as in `{action.verb.name} {action.verb.example}`.")
    form = form_files.form_in(Path(words[0]), action.form, names.state.rulebook, options)
    return form.model_dump(exclude_unset=True)


def _check_that_it_is_whole(action: Action, fields: Fields, rulebook: Rulebook, is_shared: bool) -> None:
    blanks, verb = blanks_of(action, rulebook), action.verb
    stray = [name for name in fields if name not in action.form.model_fields and name not in blanks]
    if stray and is_shared:
        raise Malformed(f"In {action.ruleset}, {verb.name} takes no {stray[0]}.")
    missing = [blank for blank in blanks.values() if blank.required and blank.name not in fields]
    if missing:
        wanted = comma_list([blank.name.upper() if blank.is_a_word else f"--{blank.option()}" for blank in missing])
        example = verb.example.partition("\n")[0]
        raise Misspoken(f"give {wanted}, as in `{verb.name} {example}`.")


def _check_that_it_is_theirs(
    action: Action, actions: list[Action], words: list[str], options: Fields, names: Names
) -> None:
    """How another game's verb is typed is no help. One that is typed rightly is left to the rules to judge."""
    if action.ruleset == CORE or action.verb.words.split()[:1] != ["who"]:
        return
    named = _named_first(words, options, names)
    if len(named) != 1 or named[0].key == PARTY:
        return
    fit = _fit(action, words, options, names)
    if not fit.is_of_their_game and not fit.is_filled_in:
        sheet = comma_list(named[0][PLAYS][1:]) or "no ruleset"
        games = comma_list([one.ruleset for one in actions], "or")
        raise Refused(f'{named[0].name}\'s sheet ({sheet}) has no rule for "{action.verb.name}", which is for {games}.')


def _named_first(words: list[str], options: Fields, names: Names) -> list[Character]:
    who = options.get("who") or names.gathered(words)[:1]
    try:
        return list(holders_named(names.keys_of(who), names.state)) if who else []
    except (Conflict, Refused):
        return []


def _is_played(action: Action, holders: Sequence[Character]) -> bool:
    return any(action.ruleset in holder.get(PLAYS, []) for holder in holders)


class Fit(NamedTuple):
    """How likely it is that a verb is the one that is meant. The earlier a field, the more it counts."""

    is_of_their_game: bool
    is_filled_in: bool = False
    takes_the_words: bool = False
    is_from_a_file: bool = False


def _fit(action: Action, words: list[str], options: Fields, names: Names) -> Fit:
    state = names.state
    try:
        fields = _read(action, words, options, names)[0]
        holders = holders_named(names.keys_of(fields.get("who")), state)
    except (Misspoken, Conflict, Refused):
        return Fit(_is_played(action, _named_first(words, options, names)))
    is_from_a_file = action.action is not None
    is_anyones = action.ruleset == CORE or (is_from_a_file and "who" not in fields)
    return Fit(
        is_of_their_game=is_anyones or _is_played(action, holders),
        is_filled_in=_is_filled_in(action, fields, names),
        takes_the_words=True,
        is_from_a_file=is_from_a_file,
    )


def _is_filled_in(action: Action, fields: Fields, names: Names) -> bool:
    try:
        _check_that_it_is_whole(action, fields, names.state.rulebook, is_shared=True)
        if action.finish:
            action.finish(fields, names)
    except (Misspoken, Conflict, Refused):
        return False
    for name, blank in blanks_of(action).items():
        if name in fields and blank.shape.choices and str(fields[name]) not in blank.shape.choices:
            return False
    return True
