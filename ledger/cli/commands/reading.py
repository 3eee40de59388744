"""The commands that look back, and others that change nothing."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from events.verbs import RULES
from events.words import as_written
from ledger.actions import suggestions
from ledger.cli import completion, echo
from ledger.cli.call import Call
from ledger.cli.command import Commands
from ledger.cli.commands.headings import LOOKING, SHARING
from ledger.cli.terminal import say, say_json
from ledger.input import rolling
from ledger.input.rolling import loose_faces
from ledger.installed import installed
from ledger.read import reports
from projections.engine.chronicle import differences
from projections.engine.remarks import HINT
from projections.engine.replay import start
from projections.views import recap as recaps
from projections.views import recap_text
from projections.views.data import moment_data

COMMANDS = Commands()

SHOWN = 20
THERE_IS_MORE = "There is more before this: see --all or --last."
Last = Annotated[
    int | None, typer.Option(metavar="N", min=1, help=f"Only the last N. Default: {SHOWN}, or all with --json.")
]
All = Annotated[bool, typer.Option("--all", help="From the very start.")]


def _limit(call: Call, last: int | None, everything: bool) -> int | None:
    return last or (None if everything or call.json else SHOWN)


@COMMANDS.add(LOOKING, "reads")
def history(
    call: Call,
    words: Annotated[
        list[str] | None, completion.words("[WHO]", "Only what happened to them.", completion.characters)
    ] = None,
    type: Annotated[
        str | None,
        typer.Option(
            metavar="EVENT", help="Only this event or verb.", autocompletion=completion.completer(completion.types)
        ),
    ] = None,
    day: Annotated[int | None, typer.Option(metavar="N", help="Only this day.")] = None,
    session: Annotated[int | None, typer.Option(metavar="N", help="Only this session.")] = None,
    search: Annotated[str | None, typer.Option(metavar="TEXT", help="Words of an event, or of what it did.")] = None,
    secret: Annotated[bool, typer.Option("--secret", help="Only secrets.")] = False,
    changes: Annotated[bool, typer.Option("--changes", help="With what each event changed.")] = False,
    last: Last = None,
    everything: All = False,
) -> None:
    """The story in order, with each event's id.

    $ campaign history murphy --type damage --changes
    """
    filters: dict[str, Any] = {
        "who": " ".join(words or ()),
        "type": type,
        "day": day,
        "session": session,
        "search": search,
        "secret": secret,
    }
    limit = _limit(call, last, everything or day is not None or session is not None)
    with call.campaign() as campaign:
        if call.json and not changes:
            say_json(campaign.history(call.at, call.as_of, limit, **filters))
            return
        with campaign.reading(call.as_of) as story:
            wanted = reports.narrowed(story, call.at, **filters)
            moments, state = story.moments(wanted, limit and limit + 1), story.state()
    shown = moments[-limit:] if limit else moments
    if call.json:
        say_json([{"id": one.id} | one.event.model_dump(exclude_none=True) | moment_data(state, one) for one in shown])
        return
    if not moments:
        say("No event matches.", "quiet")
    elif len(shown) < len(moments):
        say(THERE_IS_MORE, "quiet")
    for one in shown:
        flagged = [remark for remark in one.remarks if remark.kind != HINT]
        echo.moment(one if changes else one._replace(changes=[], remarks=flagged), state)


@COMMANDS.add(LOOKING, "reads")
def why(
    call: Call,
    words: Annotated[list[str], completion.words("[WHO] TRACK", "", completion.characters, suggestions.tracks)],
    last: Last = None,
    everything: All = False,
) -> None:
    """The events and rules that made a value what it is.

    $ campaign why murphy stamina
    $ campaign why kaia penalty
    """
    with call.campaign() as campaign, campaign.reading(call.as_of) as story:
        who, track = reports.holder_and_track(story, words, call.at)
        found = reports.why(story, reports.holder_at(story, who, call.at), track, _limit(call, last, everything))
    if call.json:
        say_json(found.as_data())
        return
    reading, level = found.reading, found.reading.level
    told = reading.why
    if not told and level and level.value:
        told = f"{level.shown}, {level.why}"
    value = f"{reading.shown}: {told}" if told else reading.shown
    say(f"{found.holder.name}'s {reading.track.label} is {value}.", "heading")
    if found.sources:
        say("It is worked out from " + "; ".join(f"{one.track.label} {one.shown}" for one in found.sources) + ".")
    if found.more:
        say(THERE_IS_MORE, "quiet")
    for step in found.steps:
        echo.headline(step, found.holder.state)
        echo.changes(step.changes, found.holder.state)


@COMMANDS.add(LOOKING, "reads")
def diff(
    call: Call,
    earlier: Annotated[str, typer.Argument(metavar="POINT")],
    later: Annotated[str | None, typer.Argument(metavar="[POINT]", help="Default: --at, or now.")] = None,
) -> None:
    """What differs between two points.

    POINT@ENTRY is a point as it stood after a log entry, which shows what corrections have done since.

    $ campaign diff day:1
    $ campaign diff now@7 now
    """
    with call.campaign() as campaign:
        if call.json:
            say_json(campaign.diff(earlier, later or call.at, call.as_of))
            return
        first, second = campaign.state_at(earlier, call.as_of), campaign.state_at(later or call.at, call.as_of)
    found = differences(first, second)
    say(f"From {earlier} to {later or call.at or 'now'}{':' if found else ', nothing differs.'}", "heading")
    echo.changes(found, second)


@COMMANDS.add(LOOKING, "reads")
def log(
    call: Call,
    event: Annotated[str | None, typer.Argument(metavar="[ID]", help="Only this event: each version of it.")] = None,
    corrections: Annotated[bool, typer.Option("--corrections", help="Leave out plain recording.")] = False,
    last: Last = None,
    everything: All = False,
) -> None:
    """Who recorded or changed what, when and why.

    $ campaign log
    $ campaign log 7
    """
    wanted = {"limit": _limit(call, last, everything), "event": event, "corrections": corrections}
    with call.campaign() as campaign:
        entries = campaign.entries(call.at, call.as_of, most_touches=None if call.json else 8, **wanted)
    if call.json:
        say_json([entry.as_data() for entry in entries])
        return
    # The log can be read even when the rules cannot be replayed, so characters go by their keys.
    for entry in entries:
        echo.entry(entry, start(installed(), {}))


@COMMANDS.add(SHARING, "reads")
def recap(
    call: Call,
    session: Annotated[int | None, typer.Argument(metavar="[SESSION]", help="Default: the latest.")] = None,
    gm: Annotated[bool, typer.Option("--gm", help="The truth, with its secrets.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Every event, however long that makes it.")] = False,
) -> None:
    """A session as Markdown for the group's chat, without secrets.

    $ campaign recap
    """
    with call.campaign() as campaign, campaign.reading(call.as_of) as story:
        found = reports.session_recap(story, session, story.position(call.at), for_players=not gm)
    if call.json:
        say_json(recaps.as_data(found))
    else:
        say(recap_text.markdown(found, full), wrap=False)


@COMMANDS.add(RULES, "reads")
def settings(call: Call) -> None:
    """List the settings. Change one with `rule`.

    $ campaign settings
    """
    with call.campaign() as campaign:
        state = campaign.state_at(call.at, call.as_of)
    if call.json:
        say_json({key: state[setting] for key, setting in state.rulebook.settings.items()})
        return
    for key, setting in state.rulebook.settings.items():
        value, default = _setting_told(state[setting]), _setting_told(setting.default)
        say(f"{key} = {value}" if value == default else f"{key} = {value}   (default {default})", "heading")
        say(f"{setting.about} It is {setting.allowed()}.", lead="  ")


def _setting_told(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else as_written(value)


@COMMANDS.add(RULES, "reports")
def dice(
    call: Call,
    notation: Annotated[list[str], typer.Argument(metavar="NOTATION")],
    die: Annotated[list[str] | None, typer.Option(metavar="FACES", help="The table's own dice: 3,5,1,6.")] = None,
) -> None:
    """Roll any dice, and record nothing.

    $ campaign dice 4d6kh3
    """
    rolled = rolling.roll(" ".join(notation), [int(face) for _, face in loose_faces(die or ())])
    if call.json:
        say_json({"total": rolled.total, "dice": rolled.told})
    else:
        say(rolled.told)
