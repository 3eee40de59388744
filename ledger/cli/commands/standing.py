"""The commands that show how things stand."""

from __future__ import annotations

from typing import Annotated

from events.things import THINGS
from events.verbs import EVERYDAY
from events.words import counted, times
from ledger.campaign import lookups
from ledger.cli import completion, drawing, echo
from ledger.cli.call import Call
from ledger.cli.command import Commands
from ledger.cli.terminal import say, say_json
from ledger.read import reports
from ledger.read.inventory import whereabouts
from projections.engine.roster import FOE, SESSION
from projections.engine.state import State
from projections.rulesets.core.calendar import day_told, when_it_is
from projections.rulesets.core.fights import fighters
from projections.rulesets.core.items import items_told
from projections.views import recap as recaps
from projections.views.fight import fight_in
from projections.views.inventory import holdings
from projections.views.sheet import in_view, sheet, standing_problems, state_data

COMMANDS = Commands()


@COMMANDS.add(EVERYDAY, "reads")
def status(
    call: Call, words: Annotated[list[str] | None, completion.words("[WHO]", "", completion.characters)] = None
) -> None:
    """The party at a glance, or one sheet in full.

    $ campaign status
    $ campaign status murphy --at day:1
    """
    with call.campaign() as campaign, campaign.reading(call.as_of) as story:
        holder = reports.holder_at(story, " ".join(words), call.at) if words else None
        knowledge = story.knowledge(story.position(call.at))
        state = holder.state if holder else knowledge.truth
        problems, ended = story.problems(last=state.position), story.day_ended_at(call.at)
        session = lookups.session_name(story, state[SESSION]) if state[SESSION] else None
    holder = None if holder is state.party else holder
    if call.json:
        found = state_data(state, problems)
        if holder:
            found["characters"] = {holder.name: found["characters"][holder.name]}
        say_json(found)
        return
    say(". ".join(filter(None, [_day_told(state, ended), session, _point_told(call, ended)])), "heading")
    if holder:
        say()
        drawing.in_full(sheet(holder, knowledge.known))
    else:
        _at_a_glance(state, knowledge.known)
    problems += standing_problems(state)
    if problems:
        say()
        say(f"{counted(len(problems), 'open problem')}. Use settle for what is owed, and amend or void for a conflict.")
        echo.problems(problems)


def _day_told(state: State, ended: int | None) -> str:
    return f"The end of day {day_told(ended, state)}" if ended else when_it_is(state)


def _point_told(call: Call, ended: int | None) -> str:
    parts = []
    if call.at is not None and not ended:
        parts.append(f"at {call.at}")
    if call.as_of is not None:
        parts.append(f"as of entry {call.as_of}")
    return ", ".join(parts).capitalize()


def _at_a_glance(state: State, known: State | None) -> None:
    shown, fight = in_view(state), fight_in(state)
    for character in shown:
        if not (character.has(FOE) and character in fighters(state)):
            say()
            drawing.glance(sheet(character, known))
    shared = sheet(state.party, known)
    if shared.panels or shared.conditions:
        say()
        drawing.glance(shared)
    if dead := [character.name for character in state.characters.values() if character not in shown]:
        say()
        say(", ".join(dead), "quiet", "Dead: ")
    if fight:
        say()
        drawing.order(fight)
    if not state.characters:
        say("Nobody has joined yet. Try: campaign add Murphy")


@COMMANDS.add(THINGS, "reads")
def inventory(
    call: Call, words: Annotated[list[str] | None, completion.words("[ITEM]", "", completion.items)] = None
) -> None:
    """Who holds what, with their money; or who has an item, and how they came by it.

    $ campaign inventory
    $ campaign inventory candle
    """
    item = " ".join(words) if words else None
    with call.campaign() as campaign:
        if call.json:
            say_json(campaign.inventory(item, call.at, call.as_of))
            return
        with campaign.reading(call.as_of) as story:
            state = story.state(story.position(call.at))
            found = whereabouts(story, state, item) if item else []
    if item is None:
        for holding in holdings(state):
            say(f"Money {holding.money_shown}", "heading", f"{holding.name}  ")
            say(items_told(holding.items) if holding.items else "nothing", lead="  ")
    elif not found:
        say(f"Nobody has {item}.")
    for one in found:
        say(f"{one.who} has {times(one.item, one.number)}.", "heading")
        for step in one.steps:
            say(recaps.sentence(step), lead=f"  #{step.id}  day {day_told(step.day, state)}  ")
