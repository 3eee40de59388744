"""Telling what an event or a write did."""

from collections.abc import Sequence

from events.bookkeeping import DayEnded
from events.event import PARTY
from events.roster import Joined
from events.words import as_written, counted
from ledger.actions import echoing
from ledger.actions.echoing import MOST_TOLD
from ledger.campaign import Entry, Highlight, Touch
from ledger.cli import drawing
from ledger.cli.terminal import cells, padded, say
from ledger.refusal import shortened
from ledger.write.receipt import Receipt
from projections.engine.chronicle import Change, Moment, sentence_for
from projections.engine.drawing import Boxes
from projections.engine.problems import Problem
from projections.engine.remarks import DEATH, HINT, ROLL, SAID, Remark
from projections.engine.resolving import Version
from projections.engine.roster import ALIVE, DAY, DOWN, FOE, track_of
from projections.engine.state import State
from projections.rulesets.core.calendar import calendar_of, date_on, day_told
from projections.rulesets.core.clock import moves_the_clock, time_of_day
from projections.views.fight import fighter
from projections.views.recap import sentence
from projections.views.sheet import name_of, sheet

INDENT = "     "
STYLES = {"level": "notice", "derived": "quiet"}


def _name(state: State, key: str) -> str:
    return "Party" if key == PARTY else name_of(state, key) or key


def headline(moment: Moment, state: State) -> None:
    text = f"{sentence(moment)}  (secret)" if moment.event.secret else sentence(moment)
    date = f", {date_on(moment.day, state)}" if calendar_of(state) else ""
    say(text, "heading", f"#{moment.id}  day {moment.day}{date}  ")


def moment(told: Moment, state: State, draw: bool = False) -> None:
    headline(told, state)
    several = told.event.field("who") not in [remark.who for remark in told.remarks]
    for remark in told.remarks:
        if remark.kind == ROLL and several and remark.who != PARTY:
            say(remark.text, lead=f"{INDENT}{_name(state, remark.who)}  ")
        elif remark.kind == ROLL:
            say(remark.text, lead=INDENT)
    changes([change for change in told.news() if change.track not in (ALIVE.key, DOWN.key)], state, draw)
    for remark in told.remarks:
        if remark.kind != ROLL:
            _remark(remark)
    for problem in told.problems:
        say(problem.message, "alarm", f"{INDENT}{problem.kind.upper()}: ")


def _remark(remark: Remark) -> None:
    if remark.kind == DEATH:
        _banner(remark.text)
    elif remark.kind == SAID:
        say(remark.text, lead=INDENT)
    elif remark.kind == HINT:
        say(remark.text, "quiet", INDENT)
    else:
        say(remark.text, "notice", f"{INDENT}! ")


def _banner(text: str) -> None:
    say(f"*** DEATH: {text} ***", "alarm", INDENT)


def changes(listed: Sequence[Change], state: State, draw: bool = False) -> None:
    names = {change.who: _name(state, change.who) for change in listed}
    name_column = min(max(map(cells, names.values()), default=0), 16)
    label_column = min(max((cells(change.label) for change in listed), default=0), 16)
    last = None
    for change in listed:
        name = names[change.who] if change.who != last else ""
        lead = f"{INDENT}{padded(name, name_column)}  {padded(change.label, label_column)}  "
        boxes = _boxes(change, state) if draw else ""
        told = "   ".join(filter(None, (change.shown, boxes, change.rule)))
        say(told, STYLES.get(change.kind), lead)
        last = change.who


def _boxes(change: Change, state: State) -> str:
    holder = state.holder(change.who)
    track = track_of(holder, change.track) if holder else None
    if holder and track and track.draw and track.read(holder) == change.after:
        drawn = track.draw(holder)
        if isinstance(drawn, Boxes):
            return drawing.inline(drawn)
    return ""


def problems(listed: Sequence[Problem]) -> None:
    for line in shortened([_problem(one) for one in listed]):
        say(line, "alarm", "  ")


def _problem(problem: Problem) -> str:
    """One that is a sheet's has no event."""
    told = f"{problem.kind}: {problem.message}"
    return f"#{problem.event}  {told}" if problem.event else told


def _told(version: Version, state: State) -> str:
    told = f"#{version.id}  {sentence_for(version.event, state)}"
    return f"{told}: {version.event.note}" if version.event.note else told


def touch(touched: Touch, state: State, lead: str) -> None:
    say(_told(touched.after, state), lead=f"{lead}{touched.action():<10} ")
    for field, before, after in touched.fields():
        say(_difference(field, as_written(before), as_written(after)), lead=f"{lead}{'':<11}")


def _difference(field: str, before: str, after: str) -> str:
    """Of a rule, only the lines that differ."""
    old, new = before.splitlines(), after.splitlines()
    if not field.startswith("definition.") or max(len(old), len(new)) < 2:
        return f"{field}: {before} → {after}"
    gone, come = [line for line in old if line not in new], [line for line in new if line not in old]
    return "\n".join([f"{field}:", *(f"- {line.strip()}" for line in gone), *(f"+ {line.strip()}" for line in come)])


def entry(logged: Entry, state: State) -> None:
    head = logged.head
    text = f"{head.time[:16].replace('T', ' ')} UTC  {head.author}  {head.verb}"
    if head.target is not None:
        text += f" {'to' if head.verb == 'restore' else 'of'} entry {head.target}"
    if head.reason:
        text += f": {head.reason}"
    say(text, "heading", f"{head.entry}  ")
    for touched in logged.touches:
        touch(touched, state, INDENT)
    if more := logged.touched - len(logged.touches):
        say(f"... and {more} more", lead=INDENT)


def receipt(done: Receipt, dry_run: bool) -> None:
    state = done.state
    if done.undone:
        say(f"{'Undid' if done.verb == 'undo' else 'Redid'} entry {done.undone[0]} ({done.undone[1]}).", "heading")
    if not done.versions:
        say("Nothing is owed." if done.verb == "settle" else "The story is as it was.")
    for touched in echoing.touches(done)[:MOST_TOLD]:
        touch(touched, state, "")
    if len(done.replaced) > MOST_TOLD:
        say(f"... and {len(done.replaced) - MOST_TOLD} more")
    if done.in_short:
        _in_short(done)
    else:
        _moments(done)
        _consequences(done)
    if done.moments and moves_the_clock(done.moments[-1].event) and done.moments[-1].position == state.position:
        say(f"It is {time_of_day(state)}.", "quiet", INDENT)
    for warning in done.warnings:
        say(warning, "notice", "! ")
    if dry_run:
        say("Dry run: nothing was saved.", "notice")


def _in_short(done: Receipt) -> None:
    new = [version for version in done.versions if version.id not in done.replaced]
    days = counted(sum(isinstance(version.event, DayEnded) for version in new), "day")
    say(f"{days} passed, #{new[0].id} to #{new[-1].id}. It is day {day_told(done.state[DAY], done.state)}.", "heading")
    changes(echoing.today(done), done.state, draw=True)
    _highlights("On the way:", [one for one in done.gained if one.kind != "level"], done.state, happen=True)
    _highlights("No longer:", done.lost, done.state, happen=False)
    problems(done.problems)


def _moments(done: Receipt) -> None:
    if len(done.moments) > MOST_TOLD and len(done.versions) > len(done.replaced):
        ids = done.ids
        say(f"{counted(len(ids), 'event')}, #{ids[0]} to #{ids[-1]}.", "heading")
    for told in echoing.told_in_full(done):
        moment(told, done.state, draw=True)
        if isinstance(told.event, Joined) and not told.problems and told.id not in done.replaced:
            _newcomer(told.event, done.state)


def _newcomer(joining: Joined, state: State) -> None:
    character = state.characters.get(joining.who)
    if character and character.has(FOE) and fighter(character).hit_points:
        say(fighter(character).hit_points, lead=INDENT)
    elif character and not character.has(FOE):
        drawing.glance(sheet(character)._replace(secret=joining.secret))


def _consequences(done: Receipt) -> None:
    told_in_full = {told.id for told in echoing.told_in_full(done)}
    _highlights("Now:", [one for one in done.gained if one.event not in told_in_full], done.state, happen=True)
    _highlights("No longer:", done.lost, done.state, happen=False)
    if done.net:
        say("Today:", "heading")
        changes(echoing.today(done), done.state, draw=True)
    if done.solved:
        say(f"Solved: {counted(len(done.solved), 'problem')}.", "heading")
    if flagged := [problem for problem in done.problems if problem.event not in told_in_full]:
        say("Flagged:", "heading")
        problems(flagged)


def _highlights(title: str, found: Sequence[Highlight], state: State, happen: bool) -> None:
    if found:
        say(title, "heading")
    kept, left_out = echoing.chief(found)
    for one in kept:
        if one.kind == DEATH and happen:
            _banner(f"#{one.event}  {one.text}")
        elif one.kind == "level":
            say(f"{_name(state, one.who)}: {one.text}", lead=f"{INDENT}#{one.event}  ")
        else:
            say(one.text, lead=f"{INDENT}#{one.event}  ")
    if left_out:
        say(f"... and {left_out} more", lead=INDENT)
