"""How a function becomes a command, and the options that commands of a kind share."""

import inspect
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_type_hints

import typer
from typer.core import TyperArgument, TyperCommand, TyperOption

from ledger.cli import slips, terminal
from ledger.cli.call import Call
from ledger.refusal import BadUsage

F = TypeVar("F", bound=Callable[..., None])
Kind = Literal["plain", "reports", "reads", "writes", "corrects", "records"]
Parameter = tuple[str, Any, Any]
"""A name, its annotation and its default."""


def option(name: str, kind: Any, about: str, metavar: str | None = None, spelt: str = "", **more: Any) -> Parameter:
    declared = typer.Option(
        f"--{(spelt or name).replace('_', '-')}", help=about, metavar=metavar, show_default=False, **more
    )
    parameter = "json_" if name == "json" else name
    return parameter, Annotated[kind, declared], False if kind is bool else None


def _shared(kind: Kind) -> Iterator[Parameter]:
    if kind == "records":
        yield option("note", str | None, "What happened, in your own words.", "TEXT")
        yield option("secret", bool, "Keep it from the players until you reveal it.")
        yield option("after", str | None, "Put it in the past, directly after this point.", "POINT")
        yield option("before", str | None, "Put it in the past, directly before this point.", "POINT")
        yield option("on", str | None, "Put it within a day, before its night: day:3, or a date.", "DAY")
    if kind in ("records", "corrects"):
        yield option("die", list[str] | None, "The table's own dice: 4, bram=5 or kaia=3,7,9.", "[NAME=]FACES")
        yield option("choose", list[str] | None, "An answer to a choice: Lore, or bram=Lore,panic.", "[NAME=]OPTIONS")
        yield option("roll", bool, "Roll any die that a past event needs and lacks.")
    if kind in ("records", "corrects", "writes"):
        yield option("reason", str | None, "Why, for the log.", "TEXT")
        yield option("dry_run", bool, "Show what would happen, and save nothing.")
        yield option("force", bool, "Save even if it adds a problem, which stays flagged.")
    if kind == "reads":
        yield option("at", str | None, "At a point of the story: an event id, day:N, session:N or a date.", "POINT")
        yield option("as_of", int | None, "As the story stood after this log entry.", "ENTRY")
    if kind != "plain":
        yield option("json", bool, "Print JSON.")
    yield option("file", Path | None, "The campaign. Default: CAMPAIGN_FILE, else campaign.db.", "PATH")


class Command(NamedTuple):
    name: str
    heading: str
    kind: Kind
    help: str
    run: Callable[..., None]
    parameters: Callable[[], list[Parameter]]
    running_on: Callable[[], dict[str, str]] = dict
    """For each option whose value may be several words, the pattern of the further ones."""
    is_listed: bool = True

    @property
    def summary(self) -> str:
        return self.help.partition("\n")[0]


class Commands(dict[str, Command]):
    """Those of one module."""

    def add(self, heading: str, kind: Kind, name: str = "") -> Callable[[F], F]:
        """For a function that takes a `Call`, and then its own typer parameters. Its docstring is its help."""

        def register(run: F) -> F:
            def parameters() -> list[Parameter]:
                hints, own = get_type_hints(run, include_extras=True), list(inspect.signature(run).parameters.values())
                return [(parameter.name, hints[parameter.name], parameter.default) for parameter in own[1:]]

            called = name or run.__name__.replace("_", "-")
            self[called] = Command(called, heading, kind, run.__doc__ or "", run, parameters)
            return run

        return register


class _Verb(TyperCommand):
    running_on: dict[str, str]

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(word.metavar or "" for word in self.params if isinstance(word, TyperArgument)), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        parameters = self.get_params(ctx)
        words = [
            (word.metavar or "", word.help) for word in parameters if isinstance(word, TyperArgument) and word.help
        ]
        records = (option.get_help_record(ctx) for option in parameters if not isinstance(option, TyperArgument))
        options = [record for record in records if record]
        for title, rows in (("Words", words), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if ctx.resilient_parsing else self._with_options_plain(ctx, args))

    def _with_options_plain(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            slips.check_for_a_broken_option(args)
            if any(one.name == "secret" for one in self.params) and self.name != "amend":
                slips.check_for_a_field_in_place_of_an_option(args)
        except slips.Slip as slip:
            ctx.fail(str(slip))
        options = [one for one in self.params if isinstance(one, TyperOption)]
        take_a_value = {name for one in options if not one.is_flag for name in one.opts}
        words: list[str] = []
        for word in args:
            further = self.running_on.get(words[-2]) if len(words) > 1 else None
            if further and re.fullmatch(further, word) and not slips.looks_like_an_option(word):
                words[-1] += f" {word}"
            elif not slips.looks_like_an_option(word):
                # A leading space keeps -2 from being taken for an option.
                words.append(f" {word}" if word.startswith("-") and word not in ("-", "--") else word)
            elif words and words[-1] in take_a_value:
                ctx.fail(f"{words[-1]} needs a value, and {word} looks like an option.")
            elif "--" in words:
                ctx.fail(f"{word} looks like an option, and comes after --. Leave that out, or quote the text.")
            else:
                words.append(slips.as_option(word))
        return words


def build(declared: Command) -> Any:
    """The typer command. Building one takes milliseconds, so only those that are used are built."""
    own, shared = declared.parameters(), list(_shared(declared.kind))

    def run(context: typer.Context, **given: Any) -> None:
        call = Call(context, {name: given.pop(name) for name, _, _ in shared})
        try:
            declared.run(call, **given)
        except BadUsage as bad:
            raise typer.BadParameter(str(bad), context) from None
        except terminal.OutputLost as lost:
            # A command that writes says nothing until it has saved, and status 1 would mean that it had not.
            if call.shared.get("dry_run", True):
                raise
            terminal.complain(f"Saved, but the output could not be written: {lost.strerror}.")

    parameters = [("context", typer.Context, inspect.Parameter.empty), *own, *shared]
    run.__annotations__ = {name: annotation for name, annotation, _ in parameters}
    run.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=d, annotation=a) for name, a, d in parameters]
    )
    # This mark keeps typer from running the examples together as a paragraph.
    text = re.sub(r"\n\n(?=\$ campaign )", "\n\n\b\n", inspect.cleandoc(declared.help))
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(declared.name, cls=_Verb, help=text)(run)
    command: Any = typer.main.get_command(app)
    command.running_on = declared.running_on()
    return command
