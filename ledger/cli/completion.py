"""Words to offer, in the shell and in bash, zsh and fish."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import typer

from ledger.actions import suggestions
from ledger.campaign import Campaign
from ledger.cli.call import chosen_file
from ledger.input.names import unaccented
from ledger.refusal import Refused
from projections.engine.state import State
from projections.views.inventory import holdings

Suggester = Callable[[State, str | None], list[str]]
"""Given the present, and the first word if there is one."""


def characters(state: State, who: str | None) -> list[str]:
    return suggestions.characters(state)


def items(state: State, who: str | None) -> list[str]:
    return list(dict.fromkeys(name for holding in holdings(state) for name in holding.items))


def types(state: State, who: str | None) -> list[str]:
    return list(state.rulebook.events)


def completer(*suggesters: Suggester) -> Callable[..., list[str]]:
    """For an option, one suggester. For a command's words, that of each in turn; the last repeats."""

    def offer(state: State, words: Sequence[str]) -> list[str]:
        suggest = suggesters[min(len(words), len(suggesters) - 1)]
        return suggest(state, words[0] if words else None)

    return _completer(offer)


def of_a_verb(verb: str, field: str | None = None) -> Callable[..., list[str]]:
    """For one of its options, or else for its words."""

    def offer(state: State, words: Sequence[str]) -> list[str]:
        actions = state.rulebook.actions.get(verb, [])
        return suggestions.for_a_field(actions, field or len(words), state, words[0] if words else None)

    return _completer(offer)


def _completer(offer: Callable[[State, Sequence[str]], list[str]]) -> Callable[..., list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        with suppress(Refused):
            with Campaign.open(chosen_file(ctx), patience=0.2) as campaign:
                state = campaign.state_at(None)
            offered = offer(state, ctx.params.get("words") or ())
            # After a comma comes another name.
            typed = incomplete if _starting(incomplete, offered) else incomplete.rpartition(",")[2]
            # typer keeps only what starts exactly as typed, and the ledger minds neither letter case nor accents.
            return [incomplete + _for_the_shell(word[len(typed) :]) for word in _starting(typed, offered)]
        return []

    return complete


def _starting(typed: str, names: list[str]) -> list[str]:
    """The names that start so, or else the words within them that do."""
    start = unaccented(typed)
    if whole := [name for name in names if unaccented(name).startswith(start)]:
        return whole
    words = dict.fromkeys(word for name in names for word in name.split())
    return [word for word in words if unaccented(word).startswith(start)]


def _for_the_shell(text: str) -> str:
    """zsh and fish quote a completion themselves, and bash does not."""
    return re.sub(r"[^\w.,=-]", r"\\\g<0>", text) if "bash" in os.environ.get("_CAMPAIGN_COMPLETE", "") else text


def words(metavar: str, about: str, *suggesters: Suggester) -> Any:
    """The declaration of a command's positional words."""
    return typer.Argument(metavar=metavar, help=about, show_default=False, autocompletion=completer(*suggesters))
