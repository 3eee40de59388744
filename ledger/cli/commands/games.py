"""The commands for games that come from a file."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Annotated, Any

import typer

from events.verbs import RULES
from events.words import comma_list, counted, did_you_mean, slug
from ledger.actions import adopting
from ledger.cli.call import Call
from ledger.cli.command import Commands
from ledger.cli.terminal import say, say_json
from ledger.installed import installed
from ledger.refusal import Refused, shortened
from projections.rulesets.game_files.adopting import GAMES, stored_form

COMMANDS = Commands()
GameName = Annotated[str, typer.Argument(metavar="FILE", help="A TOML file, or the name of one that ships.")]


@COMMANDS.add(RULES, "records")
def adopt(
    call: Call,
    game: GameName,
    throughout: Annotated[
        bool, typer.Option("--throughout", help="Correct the rules: replay the whole campaign under these.")
    ] = False,
) -> None:
    """Take up a game or a house track, or change its rules from here on.

    `games` lists those that ship. torchlight and corruption are our examples of a house track.

    $ campaign adopt cairn
    $ campaign adopt torchlight --throughout
    """
    with call.campaign() as campaign:
        call.show(campaign.adopt(game, throughout=throughout, **call.telling(), **call.spot(), **call.options()))


@COMMANDS.add(RULES, "reports")
def check_game(call: Call, game: GameName) -> None:
    """Say what is wrong with a game's file, and play its examples. It needs no campaign.

    $ campaign check-game 5e
    """
    from ledger.cli import examples
    from ledger.input import game_files

    file = game_files.GameFile(game_files.file_named(game))
    try:
        name = adopting.adoption_in(file.path, installed()).detail()
        warnings = file.warnings(installed())
        played, faults = len(file.examples()), examples.faults_in(file, call.context.find_root().command)
    except Refused as refusal:
        name, played, faults, warnings = None, 0, [str(refusal)], []
    if call.json:
        say_json({"ok": not faults, "name": name, "examples": played, "faults": faults, "warnings": warnings})
    else:
        for warning in warnings:
            say(warning, "notice", "! ")
        if not faults:
            verdict = f"can be adopted, with {counted(len(warnings), 'warning')}" if warnings else "is in order"
            say(f"{name} {verdict}, and {counted(played, 'example')} came out as expected.")
    if faults:
        raise Refused("\n".join(shortened(faults)))


@COMMANDS.add(RULES, "reads")
def games(
    call: Call, name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Print that game's file.")] = None
) -> None:
    """List the games that ship and those adopted, or print one to start your own from.

    $ campaign games
    $ campaign games basic
    """
    from ledger.input import game_files

    adopted = {}
    if call.path.exists():
        with call.campaign() as campaign:
            party = campaign.state_at(call.at, call.as_of).party
        adopted = {key: json.loads(stored) for key, stored in party.get(GAMES, {}).items()}
    ours = {key: game_files.GameFile(path) for key, path in game_files.shipped().items()}
    every = {key: json.loads(stored_form(file.content)) for key, file in ours.items()} | adopted
    if name is None:
        _list(call, every, ours, adopted)
        return
    key = slug(name)
    if key not in every:
        hint = did_you_mean(name, every) or f" There are {comma_list(list(every))}."
        raise Refused(f'There is no game "{name}".{hint}')
    if call.json:
        say_json(every[key])
    elif key in ours and every[key] == json.loads(stored_form(ours[key].content)):
        say(ours[key].text.rstrip(), wrap=False)
    else:
        import tomli_w

        say(tomli_w.dumps(every[key], multiline_strings=True).rstrip(), wrap=False)


def _list(call: Call, every: dict[str, Any], ours: Collection[str], adopted: Collection[str]) -> None:
    listed = [
        {"key": key, "name": one["name"], "credit": one.get("credit"), "ships": key in ours, "adopted": key in adopted}
        for key, one in every.items()
    ]
    if call.json:
        say_json(listed)
        return
    for game in listed:
        say(f"{game['key']}  (adopted)" if game["adopted"] else game["key"], "heading")
        say(game["credit"] or game["name"], lead="  ")
    say(f"Built in, with no adopting: {comma_list(list(installed().sheets))}.", "quiet")
