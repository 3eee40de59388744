"""The boxes for correcting an event: each of its fields, scores and answers, as it stands."""

from typing import Any

from events.event import Event
from events.roster import Joined
from events.verbs import Verb
from events.words import as_list
from ledger.actions.blanks import blanks_of
from ledger.campaign import audit
from ledger.input import drafts
from ledger.screen import unheeded
from ledger.screen.drawing import worded
from ledger.screen.forms import FIELD, Box, box_for
from ledger.screen.score_forms import scores_of
from projections.engine.actions import Action, Blank
from projections.engine.chronicle import naming
from projections.engine.state import State

NOT_TYPED = ("type", "secret", "unlogged", "action", "note", "definition")
MOST_BOXES = 80


def boxes_of(event: Event, state: State) -> list[Box]:
    action = Action(Verb(event.verb.name, ""), type(event), "")
    blanks = blanks_of(action)
    for name, blank in drafts.given_blanks(type(event), event.field("action"), state.rulebook).items():
        blanks[f"given.{name}"] = blank
    stored = dict(audit.flattened(event))
    for name in unheeded.options_of(type(event), state):
        if event.field(name) == type(event).model_fields[name].default:
            del blanks[name]
            stored.pop(name, None)
    boxes = []
    for name, blank in blanks.items():
        value = stored.pop(name, None)
        is_the_partys_own_verb = name == "who" and value is None and event.field("action")
        if name not in NOT_TYPED and _fits_one_box(blank) and not is_the_partys_own_verb:
            boxes.append(_field_box(action, name, blank, value, state))
    if isinstance(event, Joined):
        for game in event.games or ():
            for field in state.rulebook.sheet_fields.get(game, ()):
                stored.setdefault(f"games.{game}.{field}", None)
    for name, value in list(stored.items())[:MOST_BOXES]:
        if name.partition(".")[0] not in NOT_TYPED and not _is_nested(value):
            boxes.append(_inner_box(name, value, state))
    return [*boxes, Box(f"{FIELD}note", "Note", "long", value=_typed(event.note))]


def _fits_one_box(blank: Blank) -> bool:
    return blank.shape.kind != "mapping" and not blank.shape.inner_model()


def _is_nested(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(part, dict | list) for part in value)
    return isinstance(value, dict)


def _field_box(action: Action, name: str, blank: Blank, value: Any, state: State) -> Box:
    chosen = as_list(value) if name in action.form.character_fields else ()
    box = box_for(action, blank, state, chosen)
    shown = _ticked(value) if box.kind in ("one", "several") else _typed(value)
    return box._replace(name=FIELD + name, value=shown, help=blank.about.text, is_chief=value is not None)


def _inner_box(name: str, value: Any, state: State) -> Box:
    """For a value within a field, such as a score or an answer."""
    box = Box(FIELD + name, _label(name, state), value=_typed(value))
    return box._replace(kind="flag") if isinstance(value, bool) else box


def _ticked(value: Any) -> list[str]:
    if value is False:
        return ["no"]
    return _typed(value) if isinstance(value, int) else list(as_list(value))


def _typed(value: Any) -> list[str]:
    """As the form sends it back if it is left alone."""
    if value is None or value is False:
        return []
    if value is True:
        return ["yes"]
    if isinstance(value, list):
        return [", ".join(map(str, value))]
    return [str(value).removesuffix(".0") if isinstance(value, float) else str(value)]


def _label(name: str, state: State) -> str:
    outer, _, inner = name.partition(".")
    if outer == "answers":
        who, _, question = inner.rpartition(".")
        return f"{naming(state)(who)}: {worded(question)}"
    game, _, field = inner.partition(".")
    if score := scores_of(game, state).get(field):
        return score.label
    return worded(name.rpartition(".")[2])
