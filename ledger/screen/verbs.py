"""Which verbs to offer, and where. It all goes by what the rulesets declare."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from events.daily import Damaged, Exerted, Healed, Stressed
from events.event import PARTY, STASH, Happening, Public
from events.verbs import EVERYDAY, RULES
from ledger.actions import suggestions
from ledger.actions.blanks import blanks_of
from ledger.refusal import Refused, excerpt
from ledger.screen.drawing import address, worded
from projections.engine.actions import Action
from projections.engine.roster import FOE, PLAYS
from projections.engine.rulebook import CORE, Rulebook
from projections.engine.state import Character, State
from projections.rulesets.core.foes import FOES

ON_A_CARD = 10
FOR_THE_TABLE = ("session", "time", "eat", "damage", "foe", "fight", "add")
# Samples of common happenings, by which to ask whether a character's games have a rule for them.
HARM_AND_HEALING = [model(who=PARTY, amount=1) for model in (Damaged, Healed, Stressed)]
OF_SOME_GAMES = [Stressed(who=PARTY, amount=1), Exerted(who=PARTY)]


class Button(NamedTuple):
    label: str
    about: str
    address: str
    at_once: bool
    """Whether it records, having nothing to ask, and does not open a form."""


def name_of(action: Action) -> str:
    """As it can be typed. A game's own verb goes with the game's name, which no other can be taken for."""
    return action.action or action.verb.name


def action_named(verb: str, ruleset: str, rulebook: Rulebook) -> Action:
    for action in rulebook.actions.get(verb, ()):
        if ruleset in ("", action.ruleset):
            return action
    raise Refused(f"There is no verb {excerpt(verb)} in this campaign.")


def button(action: Action, rulebook: Rulebook, who: str | None = None, at_once: bool = False, **more: Any) -> Button:
    blanks = blanks_of(action, rulebook)
    at_once = at_once or _asks_nothing(action, blanks, who)
    own = {"verb": name_of(action), "ruleset": action.ruleset, "f.who": who if "who" in blanks else None} | more
    if at_once and issubclass(action.form, Public) and not blanks:
        own["public"] = "yes"
    label = worded(action.verb.name.rpartition(".")[2])
    return Button(label, action.verb.about.partition("\n")[0], address("do" if at_once else "verb", **own), at_once)


def _asks_nothing(action: Action, blanks: Collection[str], who: str | None) -> bool:
    """A common verb that names someone, such as kill, still opens its form."""
    if action.verb.usage or action.verb.file is not None:
        return False
    if not blanks:
        return True
    return set(blanks) == {"who"} and bool(who) and who != PARTY and action.ruleset != CORE


def _distinct(actions: Iterable[Action]) -> list[Action]:
    """Of two verbs for one event, the one that has its name to itself."""
    found: dict[object, Action] = {}
    for action in actions:
        key = action.action or action.form
        if key not in found or (found[key].verb.shares_its_name and not action.verb.shares_its_name):
            found[key] = action
    return list(found.values())


def on_a_card(holder: Character) -> list[Button]:
    state, rulebook = holder.state, holder.state.rulebook
    if holder is state.party:
        return _on_the_partys_card(rulebook, frozenset(suggestions.rulesets_in_use(state)))
    if holder.has(FOE):
        buttons = [button(_common(verb, rulebook), rulebook, holder.key) for verb in (*_heard(holder)[:2], "condition")]
    else:
        buttons = list(_of_their_games(rulebook, holder.key, tuple(holder[PLAYS]), tuple(_heard(holder))))
    for verb, field in (("clear", "name"), ("dismiss", "due")):
        action = _common(verb, rulebook)
        if list(rulebook.things[action.form.referring[field].kind].held_by(holder)):
            buttons.append(button(action, rulebook, holder.key))
    return buttons


def to_reveal(stranger: Character) -> list[Button]:
    """For a secret character, and for the group of foes that they came with."""
    groups = stranger.state.party.get(FOES, {})
    buttons = [Button("Reveal", "Let the players see them.", address("reveal-someone", who=stranger.key), True)]
    if (group := groups.get(stranger.key)) and list(groups.values()).count(group) > 1:
        buttons.append(Button("Reveal all", f"Every {group}.", address("reveal-someone", who=group), True))
    return buttons


def for_a_purse(holder: Character) -> list[Button]:
    rulebook, who = holder.state.rulebook, STASH if holder.key == PARTY else holder.key
    return [button(_common(verb, rulebook), rulebook, who) for verb in ("pay", "earn")]


def _common(verb: str, rulebook: Rulebook) -> Action:
    return action_named(verb, CORE, rulebook)


@lru_cache(maxsize=16)
def _on_the_partys_card(rulebook: Rulebook, in_use: frozenset[str]) -> list[Button]:
    games = [ruleset for name, ruleset in rulebook.rulesets.items() if name in in_use and name != CORE]
    own = [one for game in games for one in game.actions if "who" not in blanks_of(one) and not one.verb.heading]
    return [button(action, rulebook) for action in _distinct(own) if action.verb.file is None][:ON_A_CARD]


@lru_cache(maxsize=256)
def _of_their_games(rulebook: Rulebook, who: str, plays: tuple[str, ...], heard: tuple[str, ...]) -> list[Button]:
    games = [ruleset for name, ruleset in rulebook.rulesets.items() if name in plays and name != CORE]
    own = _distinct(one for game in games for one in game.actions if "who" in blanks_of(one))
    # A verb that other games have too, such as roll or save, is one that is used all evening.
    own.sort(key=lambda action: not any(other.verb.shares_its_name for other in _its_verbs(action, rulebook)))
    actions = [_common(verb, rulebook) for verb in heard] + (own or [_common("roll", rulebook)])
    return [button(action, rulebook, who) for action in [*actions, _common("condition", rulebook)][:ON_A_CARD]]


def _its_verbs(action: Action, rulebook: Rulebook) -> list[Action]:
    return [other for other in rulebook.rulesets[action.ruleset].actions if other.form is action.form]


def _heard(character: Character) -> list[str]:
    """The everyday happenings that one of their games has a rule for."""
    return [sample.verb.name for sample in HARM_AND_HEALING if _has_a_rule_for(sample, character)]


def _has_a_rule_for(sample: Happening, character: Character) -> bool:
    for game, rule in character.state.rulebook.plans[type(sample)].rules:
        if game != CORE and game in character[PLAYS] and (rule.when is None or rule.when(sample, character)):
            return True
    return False


@lru_cache(maxsize=16)
def for_the_table(rulebook: Rulebook) -> list[Button]:
    night = _common("night", rulebook)
    buttons = [button(night, rulebook, at_once=True), button(night, rulebook)._replace(label="Night…")]
    for verb in FOR_THE_TABLE:
        action = _common(verb, rulebook)
        is_for_the_party = issubclass(action.form, Happening) and verb != "add"
        buttons.append(button(action, rulebook, PARTY if is_for_the_party else None))
    return buttons


def for_the_fight(rulebook: Rulebook) -> list[Button]:
    return [button(_common(verb, rulebook), rulebook) for verb in ("next", "fight-over")]


def by_heading(state: State, who: str | None, after: int | None) -> dict[str, list[Button]]:
    """All the verbs of the games in use; or for somebody, those that can happen to them."""
    rulebook, holder = state.rulebook, state.characters.get(who or "")
    used = holder[PLAYS] if holder else suggestions.rulesets_in_use(state) | {CORE}
    actions = [one for name, ruleset in rulebook.rulesets.items() if name in used for one in ruleset.actions]
    if holder:
        unheard = [type(sample) for sample in OF_SOME_GAMES if not _has_a_rule_for(sample, holder)]
        actions = [one for one in actions if one.form not in unheard]
    groups: dict[str, list[Button]] = {EVERYDAY: []}
    for action in sorted(_distinct(actions), key=lambda action: (action.verb.heading == RULES, action.ruleset == CORE)):
        refers = action.form.referring.get("who")
        takes_someone = "who" in blanks_of(action) and refers is not None and refers.standing == "known"
        if takes_someone or not holder:
            own_heading = EVERYDAY if action.ruleset == CORE else rulebook.rulesets[action.ruleset].heading
            groups.setdefault(action.verb.heading or own_heading, []).append(button(action, rulebook, who, after=after))
    return groups
