"""A command for each verb of a rulebook, made from its declaration."""

import re
from collections.abc import Collection
from functools import partial
from typing import Annotated, Any

import typer

from events.bookkeeping import Ruled
from events.event import Event
from events.roster import Joined
from events.things import MONEY
from events.words import comma_list
from ledger.actions import recording
from ledger.actions.blanks import blanks_of, usage_of
from ledger.cli import completion
from ledger.cli.call import Call
from ledger.cli.command import Command, Parameter, option
from ledger.write.edits import Spot
from projections.engine.actions import Action, Blank
from projections.engine.rulebook import Rulebook

FIELD = "field_"
"""In front of each as a parameter, since a game may call one anything."""


def commands_for(rulebook: Rulebook, in_use: Collection[str]) -> dict[str, Command]:
    """Those of the rulesets that are not `in_use` work all the same, and are left out of the help."""
    commands = {}
    for name, actions in rulebook.actions.items():
        used = [action for action in actions if action.ruleset in in_use]
        # The help speaks of the games at this table, and an adopted one comes first.
        described = sorted(used or actions, key=lambda action: action.action is None)
        commands[name] = _command(name, described, actions, rulebook)._replace(is_listed=bool(used) and "." not in name)
    return commands


def _command(name: str, described: list[Action], actions: list[Action], rulebook: Rulebook) -> Command:
    first = described[0]
    about = "\n".join(action.verb.about for action in described)
    examples = [f"$ campaign {name} {line}".strip() for one in described for line in one.verb.example.split("\n")]
    heading = first.verb.heading or rulebook.rulesets[first.ruleset].heading
    parameters = partial(_parameters, described, actions, rulebook)
    return Command(
        name,
        heading,
        "records",
        "\n".join([about, "", *examples]),
        partial(_record, name),
        parameters,
        partial(_running_on, actions, rulebook),
    )


def _parameters(described: list[Action], actions: list[Action], rulebook: Rulebook) -> list[Parameter]:
    first = described[0]
    options: dict[str, Parameter] = {}
    for action in [*described, *actions]:
        for blank in blanks_of(action, rulebook).values():
            # The games that share a verb differ in their words, so a number among them can be given by name too.
            is_an_option = (
                not blank.is_a_word or blank in action.given or (len(actions) > 1 and blank.shape.kind == "number")
            )
            if is_an_option and blank.option() not in options:
                options[blank.option()] = _option(action, blank, hidden=action not in described)
    if first.form is Ruled:
        about = "As if it had always been so: replay the whole campaign."
        options["throughout"] = option(FIELD + "throughout", bool, about, spelt="throughout")
    if not any(action.verb.words or action.verb.file is not None for action in actions):
        return list(options.values())
    completer = completion.of_a_verb(first.verb.name) if first.verb.file is None else None
    about = _about_its_words(first, rulebook)
    words = typer.Argument(metavar=usage_of(first), help=about, show_default=False, autocompletion=completer)
    return [("words", Annotated[list[str] | None, words], None), *options.values()]


def _running_on(actions: list[Action], rulebook: Rulebook) -> dict[str, str]:
    patterns = {}
    for action in actions:
        for blank in blanks_of(action).values():
            pattern = blank.about.runs_on
            if pattern and blank.about.usage == MONEY:
                pattern += "".join(f"|(?i:{re.escape(coin)}s?)" for coin, _ in rulebook.coins)
            if pattern:
                patterns[f"--{blank.option()}"] = pattern
    return patterns


def _option(action: Action, blank: Blank, hidden: bool) -> Parameter:
    field = action.form.model_fields.get(blank.name)
    if blank.about.is_flag or (field and field.annotation is bool):
        return option(FIELD + blank.name, bool, blank.help(), spelt=blank.option(), hidden=hidden)
    usage = blank.about.usage or ("N" if blank.shape.kind == "number" else "TEXT")
    kind: Any = list[str] | None if blank.shape.takes_several() else str | None
    completer = completion.of_a_verb(action.verb.name, blank.name)
    return option(
        FIELD + blank.name, kind, blank.help(), usage, spelt=blank.option(), autocompletion=completer, hidden=hidden
    )


def _about_its_words(action: Action, rulebook: Rulebook) -> str:
    if action.form is Joined:
        return " ".join(f"{name} has {comma_list(fields)}." for name, fields in rulebook.sheet_fields.items() if fields)
    sentences = []
    for name, blank in blanks_of(action).items():
        if name == "who" and blank.is_a_word and blank.shape.takes_several():
            sentences.append("WHO is a name, its start, several with commas, or party.")
        elif name == "who" and blank.is_a_word:
            sentences.append("WHO is one name, or its start.")
        elif blank.about.takes_dice and blank.is_a_word:
            sentences.append(f"{name.upper()} may be dice, such as 2d6.")
        elif blank.shape.choices and blank.is_a_word:
            sentences.append(f"{name.upper()} is {blank.help()}")
    if issubclass(action.form, Event) and action.form.takes_the_stash:
        sentences.append("stash is what the party holds in common.")
    return " ".join(sentences)


def _record(verb: str, call: Call, words: list[str] | None = None, **options: Any) -> None:
    given = {name.removeprefix(FIELD): value for name, value in options.items() if value not in (None, False)}
    given = {name: ",".join(value) if isinstance(value, list) else value for name, value in given.items()}
    with call.campaign() as campaign:
        edit = recording.do(verb, words or (), given | call.telling(), Spot(**call.spot()))
        call.show(campaign.save(edit, **call.options()))
