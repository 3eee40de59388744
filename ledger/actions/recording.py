"""New events as an edit: given whole, or by a verb and its words."""

import json
import re
from collections.abc import Mapping, Sequence

from events.bookkeeping import Noted, Ruled
from events.event import Event
from events.fights import FoeJoined
from events.game_files import GameAdopted
from events.verbs import Form
from events.words import caseless, keyword
from ledger.actions import adopting, ruling, verbs
from ledger.actions.blanks import blanks_of
from ledger.actions.words import DICE
from ledger.input import drafts, rolling
from ledger.input.drafts import Given
from ledger.input.names import Names
from ledger.refusal import BadFields, FieldError, Refused
from ledger.write import edits
from ledger.write.edits import Desk, Edit, Revision, Spot
from projections.engine.actions import Action, Fields, Routine
from projections.engine.problems import Conflict
from projections.rulesets.game_files.adopting import stored_form

UNIT = re.compile(r"\s*[^\W\d]+$")
"""Letters at the end, as in 2d6 gp."""


def record(given: Sequence[Given], spot: Spot, note: str | None = None, secret: bool = False) -> Edit:
    if not given:
        raise Refused("There is no event to record.")

    def plan(desk: Desk) -> Revision:
        _look_from(spot, desk)
        forms = [form_of(one, desk.names) for one in given]
        return _placed(forms, desk, spot, note, secret)

    return Edit("record", plan)


def do(verb: str, words: Sequence[str], options: Fields, spot: Spot) -> Edit:
    if verb == Ruled.verb.name and "throughout" in options:
        from_here_on = do(verb, words, {name: value for name, value in options.items() if name != "throughout"}, spot)
        if not options["throughout"]:
            return from_here_on
        if spot.is_given():
            raise Refused("A setting is ruled throughout, or at some point, and not both.")
        return ruling.throughout(from_here_on)
    own = {name: value for name, value in options.items() if name not in ("note", "secret")}

    def plan(desk: Desk) -> Revision:
        note, given = options.get("note"), own
        if note and not words and verb == Noted.verb.name:
            note, given = None, own | {"note": note}
        _look_from(spot, desk)
        forms: list[Form] = []
        # Which game a foe has is part of their sheet.
        is_secret = options.get("secret", False) or verb == FoeJoined.verb.name
        if basic := adopting.basic_if_needed(verb, words, desk, spot, is_secret):
            desk.names.expect([basic])
        action, filled = verbs.filled_in(verb, words, given, desk.names)
        rulebook = desk.names.state.rulebook
        for fields in filled:
            if nothing := _roll_the_amounts(action, fields, desk):
                return Revision({}, why_not=nothing)
            forms.append(drafts.to_form(verbs.as_an_event(action, fields, rulebook), rulebook))
        return _placed(forms, desk, spot, note, options.get("secret", False), basic)

    return Edit("record", plan, typed=True)


def _look_from(spot: Spot, desk: Desk) -> None:
    if spot.is_given():
        desk.names.look_from(edits.position_of(desk.story, spot))


def _roll_the_amounts(action: Action, fields: Fields, desk: Desk) -> str | None:
    """Puts each total in place of its dice, before any unit. If one is below 1, says that nothing happens."""
    for name, blank in blanks_of(action, desk.names.state.rulebook).items():
        typed = fields.get(name)
        if not (blank.about.takes_dice and isinstance(typed, str) and DICE.match(typed)):
            continue
        unit = ""
        if blank.shape.kind != "number" and (found := UNIT.search(typed)):
            unit = found[0]
        rolled = rolling.worked_out(typed.removesuffix(unit), desk.roll)
        if rolled.total < 1:
            return f"Rolled {rolled.told}, which does nothing."
        fields[name] = f"{rolled.total}{unit}" if unit else rolled.total
        fields["note"] = f"rolled {rolled.told}"
    return None


def _placed(
    forms: list[Form], desk: Desk, spot: Spot, note: str | None, secret: bool, first: Event | None = None
) -> Revision:
    names = desk.names
    names.expect(form for form in forms if not isinstance(form, GameAdopted))
    events = _annotated([event for form in forms for event in events_of(form, names)], note, secret, names)
    if first:
        events.insert(0, first)
    revision = edits.placed(desk.story, [names.resolved(event) for event in events], spot)
    routines = [form for form in forms if isinstance(form, Routine)]
    return revision._replace(
        stops_before_a_death=any(routine.stops_before_a_death for routine in routines),
        warnings=[warning for routine in routines for warning in routine.warnings(names)],
    )


def form_of(given: Given, names: Names) -> Form:
    """From data, whose type may be a game's own verb. A game that it adopts is known from here on."""
    rulebook = names.state.rulebook
    if rulebook is not rulebook.installed and isinstance(given, Mapping):
        fields = {keyword(str(name)): value for name, value in given.items()}
        verb = caseless(str(fields.pop("type", ""))).strip()
        actions = rulebook.actions.get(verb) or rulebook.actions.get(re.sub("[ _]", "-", verb), [])
        if verb not in rulebook.events and any(action.action for action in actions):
            try:
                action, (fields, *_) = verbs.filled_in(actions[0].verb.name, [], fields, names)
            except Refused as refusal:
                raise BadFields(FieldError("", refusal.cause)) from None
            given = verbs.as_an_event(action, fields, rulebook)
    form = drafts.to_form(given, rulebook)
    if isinstance(form, GameAdopted):
        form = form.model_copy(update={"definition": json.loads(stored_form(form.definition))})
        names.expect([form])
    return form


def events_of(form: Form, names: Names) -> list[Event]:
    if isinstance(form, Event):
        return [form]
    assert isinstance(form, Routine)
    try:
        events = [drafts.to_event(fields, names.state.rulebook) for fields in form.events(names)]
    except Conflict as conflict:
        raise Refused(str(conflict)) from None
    return _annotated(events, form.note, form.secret, names)


def _annotated(events: list[Event], note: str | None, secret: bool, names: Names) -> list[Event]:
    """The note goes on the first, and the secrecy covers all."""
    rulebook = names.state.rulebook
    if secret:
        events = [drafts.changed(event, {"secret": secret}, rulebook) for event in events]
    if note:
        first = events[0]
        events[0] = drafts.changed(first, {"note": f"{note}; {first.note}" if first.note else note}, rulebook)
    return events
