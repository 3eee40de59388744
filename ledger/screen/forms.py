"""The boxes of a verb's form, made from its declaration."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from events.bookkeeping import Adjusted
from events.event import PARTY, STASH, Event
from events.references import CHARACTER
from ledger.actions import suggestions
from ledger.actions.blanks import blanks_of
from ledger.input.names import ALL_FOES
from ledger.screen import unheeded
from ledger.screen.drawing import worded
from projections.engine.actions import Action, Blank
from projections.engine.roster import ALIVE, party
from projections.engine.secrecy import Knowledge
from projections.engine.state import State
from projections.rulesets.core.foes import FOES

FIELD, WORD = "f.", "w."
"""In front of a box's name: whether it is given as a field, or among the words of a verb that reads its own."""
INITIATIVE, SCORE = "i.", "s."
"""The same, for words of the form NAME=N."""
SCORES = "scores"
MOST_PEOPLE = 60
MOST_SUGGESTED = 200
PAD = 20


class Box(NamedTuple):
    name: str
    label: str
    kind: Literal["one", "several", "flag", "number", "text", "long"] = "text"
    help: str = ""
    value: Sequence[str] = ()
    options: Sequence[tuple[str, str]] = ()
    """Each with its label. For text, they are only suggestions."""
    placeholder: str = ""
    is_chief: bool = True
    """The others are folded away."""
    pad: Sequence[int] = ()
    """Numbers that fill it in and record, in one tap."""


def boxes_for(action: Action, state: State, who: Sequence[str]) -> list[Box]:
    left_out = unheeded.options_of(action.form, state)
    blanks = {name: blank for name, blank in blanks_of(action, state.rulebook).items() if name not in left_out}
    boxes = {name: box_for(action, blank, state, who) for name, blank in blanks.items()}
    if _reads_its_own_words(action):
        return [*_word_boxes(action, boxes), *(box for name, box in boxes.items() if not blanks[name].is_a_word)]
    words = [blank for blank in blanks.values() if blank.is_a_word and blank.name != "who"]
    if len(words) == 1 and words[0].shape.kind == "number":
        boxes[words[0].name] = boxes[words[0].name]._replace(pad=_pad(words[0]))
    return list(boxes.values())


def is_one_box(blank: Blank) -> bool:
    return blank.shape.kind != "mapping" and blank.name != SCORES


def _reads_its_own_words(action: Action) -> bool:
    """Whether its words say something that its fields cannot, one to a box."""
    blanks = blanks_of(action)
    is_plain = all(name in blanks and is_one_box(blanks[name]) for name in action.verb.words.split())
    return action.form is Adjusted or (action.read is not None and not is_plain)


def _word_boxes(action: Action, as_fields: dict[str, Box]) -> list[Box]:
    blanks, boxes = blanks_of(action), []
    for name in action.verb.words.split():
        if name in blanks and is_one_box(blanks[name]):
            boxes.append(as_fields[name]._replace(name=WORD + name))
        elif name != SCORES:
            example = action.verb.example.partition("\n")[0]
            boxes.append(Box(f"{WORD}rest", worded(name), help=f"As in: {action.verb.name} {example}"))
    if action.form is Adjusted:
        boxes.append(Box(f"{WORD}change", "Change", help="+1 or -2 moves it, and 3 sets it."))
    if boxes and boxes[0].name == f"{WORD}who" and boxes[0].kind == "text":
        boxes[0] = boxes[0]._replace(label="Name")
    return boxes


def initiatives(knowledge: Knowledge) -> list[Box]:
    """A group of foes shares a number."""
    groups = knowledge.truth.party.get(FOES, {})
    secret = {groups.get(one.key, one.name) for one in knowledge.strangers()}
    names = dict.fromkeys([*(member.name for member in party(knowledge.truth)), *groups.values()])
    return [
        Box(INITIATIVE + name, name, "number", help="Secret. Reveal them first." if name in secret else "")
        for name in names
    ]


def box_for(action: Action, blank: Blank, state: State, who: Sequence[str] = ()) -> Box:
    shape, field, refers = blank.shape, action.form.model_fields.get(blank.name), action.form.referring.get(blank.name)
    is_chief = blank.is_a_word or blank.required or blank.name in ("who", "to")
    box = Box(FIELD + blank.name, worded(blank.option()), help=blank.about.text, is_chief=is_chief)
    default = None if field is None or field.is_required() else field.default
    # A radio button cannot be cleared by tapping it again.
    neither = [] if blank.required or default else [("", "None" if field else "Default")]
    if refers and refers.kind == CHARACTER and refers.standing == "known":
        people = _people(state, who)
        if issubclass(action.form, Event) and action.form.takes_the_stash:
            people.append((STASH, "Stash"))
        box = box._replace(value=who if blank.name == "who" else ())
        if not shape.takes_several():
            return box._replace(kind="one", options=people + neither)
        return box._replace(kind="several", options=_groups(blank, state, who) + people)
    if shape.kind == "flag" and field and default is None and not blank.required:
        return box._replace(kind="one", options=[("yes", "Yes"), ("no", "No"), ("", "By the rules")])
    if shape.kind == "flag":
        return box._replace(kind="flag", is_chief=True)
    if shape.choices:
        options = [(choice, worded(choice)) for choice in shape.choices]
        return box._replace(kind="one", options=options + neither, value=[default] if default else [])
    if isinstance(default, int | float | str):
        box = box._replace(placeholder=str(default).removesuffix(".0"))
    if shape.kind == "number":
        return _as_a_number(box, blank, action)
    suggested = suggestions.for_a_field([action], blank.name, state, who[0] if len(who) == 1 else None)
    kind: Literal["long", "text"] = "long" if blank.name == "note" else "text"
    return box._replace(kind=kind, options=[(word, word) for word in suggested[:MOST_SUGGESTED]])


def _as_a_number(box: Box, blank: Blank, action: Action) -> Box:
    """A tablet's number pad has no d for dice, no m for minutes, and no minus."""
    if blank.about.takes_dice:
        return box._replace(help=f"{box.help} Or dice, such as 2d6.".strip() if blank.required else box.help)
    is_plain = not action.read and blank.shape.low is not None and blank.shape.low >= 0
    return box._replace(kind="number") if is_plain else box


def _groups(blank: Blank, state: State, chosen: Sequence[str]) -> list[tuple[str, str]]:
    groups = []
    if blank.name == "who" or blank.shape.kind == "either" or PARTY in chosen:
        groups.append((PARTY, "Party"))
    if blank.name == "who" and state.party.get(FOES, {}):
        groups.append((ALL_FOES, "All foes"))
    return groups


def _people(state: State, chosen: Sequence[str]) -> list[tuple[str, str]]:
    """The party, the living and then the dead: of too many, the latest. Whoever is chosen is always offered."""
    members = party(state)
    others = [one for one in reversed(state.characters.values()) if one not in members]
    others.sort(key=lambda one: not one[ALIVE])
    offered = {*members, *others[:MOST_PEOPLE]}
    people = [one for one in state.characters.values() if one in offered or one.key in chosen]
    people.sort(key=lambda one: (one not in members, not one[ALIVE]))
    unknown = [key for key in chosen if key not in (*state.characters, PARTY, STASH)]
    return [*((one.key, one.name) for one in people), *((key, key) for key in unknown)]


def _pad(blank: Blank) -> range:
    low, high = blank.shape.low, blank.shape.high
    first = low if low is not None and low >= 0 else 1
    return range(first, min(first + PAD, (PAD if high is None else high) + 1))
