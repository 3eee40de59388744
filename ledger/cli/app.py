"""The command as a whole, with its grouped help."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from events.words import comma_list, did_you_mean
from ledger.actions import suggestions
from ledger.campaign import Campaign
from ledger.cli import running, slips, terminal
from ledger.cli.call import file_or_the_usual
from ledger.cli.command import Command, build
from ledger.cli.commands import correcting, files, games, headings, reading, screen, standing
from ledger.cli.commands.verbs import commands_for
from ledger.cli.prompts import Terminal
from ledger.installed import installed
from ledger.refusal import Busy, Refused
from projections.engine.rulebook import CORE, Rulebook

ALL = "--all"
OWN = standing.COMMANDS | reading.COMMANDS | correcting.COMMANDS | games.COMMANDS | files.COMMANDS | screen.COMMANDS


@lru_cache(maxsize=8)
def commands(rulebook: Rulebook | None = None, in_use: frozenset[str] | None = None) -> dict[str, Command]:
    """By default, all that are installed."""
    rulebook = rulebook or installed()
    return commands_for(rulebook, in_use or rulebook.rulesets) | OWN


@lru_cache(maxsize=256)
def _built(command: Command) -> Any:
    return build(command)


def _commands_at(path: Path) -> dict[str, Command]:
    """With the verbs of the games that a campaign has adopted, if it can be read."""
    try:
        with Campaign.open(path, interface=Terminal()) as campaign:
            state = campaign.state_at(None)
    except Busy:
        raise
    except Refused:
        return commands(installed(), frozenset([CORE, "adopted"]))
    return commands(state.rulebook, frozenset(suggestions.rulesets_in_use(state)))


def _file_among(args: Sequence[str]) -> Path:
    """Before the words are parsed, since what they may be depends on it."""
    named = None
    for word, following in pairwise([*args, None]):
        option, equals, value = (word or "").partition("=")
        if slips.looks_like_an_option(option) and slips.as_option(option) == "--file":
            named = value if equals else following
    return file_or_the_usual(named)


class _Group(TyperGroup):
    path: Path
    lists_all = False

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        self.path = _file_among(args)
        if args[:1] == ["help"] or (args[:1] == ["--file"] and args[2:3] == ["help"]):
            args = [*(word for word in args if word != "help"), "--help"]
        self.lists_all = ALL in args and set(args) <= {ALL, "--help", "-h", "--file", str(self.path)}
        return super().parse_args(ctx, [word for word in args if word != ALL] if self.lists_all else args)

    def command_named(self, name: str, path: Path) -> Any:
        found = OWN.get(name) or _commands_at(path).get(name)
        return found and _built(found)

    def listed(self, path: Path, everything: bool = False) -> list[Command]:
        return [
            command
            for command in _commands_at(path).values()
            if command.is_listed or (everything and "." not in command.name)
        ]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return self.command_named(cmd_name, self.path)

    def list_commands(self, ctx: Any) -> list[str]:
        return [command.name for command in self.listed(self.path)]

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        command = self.get_command(ctx, args[0])
        if command or ctx.resilient_parsing:
            return args[0], command, args[1:]
        word, known = args[0].lower(), self.listed(self.path, everything=True)
        about = [one.name for one in known if word in re.findall(r"\w{3,}", one.summary.lower())]
        if about:
            hint = f" Did you mean {comma_list(about[:3], 'or')}?"
        else:
            hint = did_you_mean(word, [one.name for one in known])
        return ctx.fail(f"No such command {args[0]!r}.{hint}")

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, own in headings.grouped(self.listed(self.path, self.lists_all)).items():
            with formatter.section(terminal.harmless(heading)):
                formatter.write_dl([(command.name, command.summary) for command in own])
        if not self.lists_all:
            formatter.write_paragraph()
            formatter.write_text(
                "The verbs of games that this campaign does not use are left out: `campaign help --all` has them."
            )


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        terminal.say(f"campaign-ledger {version('campaign-ledger')}")
        raise typer.Exit


def _root(
    file: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The campaign. Default: CAMPAIGN_FILE, else campaign.db.")
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Keep a tabletop campaign as a log of events. Correct the past, and the rules run again from there.

    New here? `campaign demo` shows it all, and `campaign init` starts your own.
    WHO is a name or any start of one, several with commas, or party.
    """


@cache
def group() -> Any:
    settings = {"help_option_names": ["--help", "-h"], "max_content_width": 120}
    app = typer.Typer(cls=_Group, callback=_root, rich_markup_mode=None, context_settings=settings)
    return typer.main.get_command(app)


def run(words: Sequence[str]) -> int:
    return running.run(group(), words)
