"""A night in one line, and several days in one."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Field

from events.daily import Slept
from events.event import PARTY
from events.references import CHARACTER, Refers
from events.values import Names
from events.verbs import EVERYDAY, TIME, About, Verb
from projections.engine.actions import Fields, Routine, Scene
from projections.engine.roster import holders_named
from projections.engine.ruleset import Hook
from projections.engine.state import Character
from projections.rulesets.core.ruleset import rules

WATCH_HOURS = 6
WAKING_HOURS = 16
MOST_DAYS = 366
GOING_HUNGRY = Hook[Callable[[Character], str | None]]()
"""A game may say why going without a meal will do nothing to someone."""

InTown = Annotated[bool, About("In a settlement: food costs no supply.")]
Good = Annotated[bool, About("A good night's sleep.")]
Some = Annotated[Names | None, Refers(CHARACTER)]


class Night(Routine):
    verb = Verb(
        "night",
        "Supper, sleep and the end of the day, for the whole party.",
        example="--good --watch bram --armor oswin --hungry murphy",
        heading=EVERYDAY,
    )
    type: Literal["night"] = "night"
    good: Good = False
    hours: Annotated[float, About("How long the party sleeps.")] = 8
    watch: Annotated[Some, About(f"Kept watch, and slept {WATCH_HOURS} hours or as given.", "WHO[=HOURS]")] = None
    armor: Annotated[Some, About("Slept in armor.")] = None
    hungry: Annotated[Some, About("Went without supper.")] = None
    civilization: InTown = False
    provisioned: Annotated[bool, About("Everyone had food and drink today.")] = False

    def events(self, scene: Scene) -> list[Fields]:
        supper = meal(scene, self.hungry, civilization=self.civilization)
        return [*supper, *self.sleep(scene), {"type": "day_ended", "provisioned": self.provisioned}]

    def warnings(self, scene: Scene) -> list[str]:
        return hunger_warnings(scene, self.hungry)

    def sleep(self, scene: Scene) -> list[Fields]:
        """One event for the party, and one for each other way of spending the night."""
        hours: dict[str, float | str] = {PARTY: self.hours}
        for watcher in self.watch or ():
            name, _, slept = watcher.partition("=")
            hours[scene.key(name.strip())] = slept or WATCH_HOURS
        armored = [scene.key(name) for name in self.armor or ()]
        games_ask_who_watched = "watch" in scene.state.rulebook.plans[Slept].added_fields
        apart = [key for key in dict.fromkeys([*hours, *armored]) if key != PARTY]

        def night_of(key: str) -> Fields:
            armor = key in armored or PARTY in armored
            night = {"type": "slept", "hours": hours.get(key, hours[PARTY]), "good": self.good, "armor": armor}
            if games_ask_who_watched and key in hours and key != PARTY:
                night["watch"] = True
            return night

        nights = [night_of(PARTY) | {"who": PARTY, "but": apart or None}]
        placed: list[str] = []
        for key in apart:
            if key not in placed:
                alike = [other for other in apart if night_of(other) == night_of(key)]
                nights.append(night_of(key) | {"who": alike})
                placed += alike
        return nights


class Days(Routine):
    verb = Verb(
        "days",
        "Let several days pass. It stops to ask before anyone would die of it.\n\n"
        f"Each day has its meals, {WAKING_HOURS} waking hours, 8 of sleep, and its end.",
        "count",
        "3 --civilization --rest",
        TIME,
    )
    stops_before_a_death = True
    type: Literal["days"] = "days"
    count: Annotated[int, Field(ge=1, le=MOST_DAYS)]
    meals: Annotated[int, About("Meals a day. Default: 2.")] = 2
    hungry: Annotated[Some, About("Has no food or drink.")] = None
    rest: Annotated[bool, About("The party rests each day, as with `rest`.")] = False
    good: Good = False
    civilization: InTown = False

    def most_events(self) -> int:
        return 5 * self.count

    def events(self, scene: Scene) -> list[Fields]:
        day = meal(scene, self.hungry, meals=self.meals, civilization=self.civilization)
        day.append({"type": "time_passed", "who": PARTY, "hours": WAKING_HOURS})
        if self.rest:
            day.append({"type": "rest", "who": PARTY})
        day.append({"type": "slept", "who": PARTY, "good": self.good})
        day.append({"type": "day_ended"})
        return day * self.count

    def warnings(self, scene: Scene) -> list[str]:
        return hunger_warnings(scene, self.hungry)


def hunger_warnings(scene: Scene, hungry: list[str] | None) -> list[str]:
    characters = holders_named(map(scene.key, hungry or ()), scene.state)
    warnings = (warn(one) for one in characters for warn in scene.state.rulebook.hooked(GOING_HUNGRY))
    return list(dict.fromkeys(filter(None, warnings)))


def meal(scene: Scene, hungry: list[str] | None, **fields: Any) -> list[Fields]:
    going_without = list(dict.fromkeys(scene.key(name) for name in hungry or ()))
    if PARTY in going_without:
        return []
    return [{"type": "ate", "who": PARTY, "but": going_without or None} | fields]


rules.verb(Night)
rules.verb(Days)
