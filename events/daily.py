"""Happenings that more than one game has a rule for."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from events.durations import as_hours, hours_told
from events.event import Happening, Naming, is_party
from events.references import CHARACTER, TRACK, Refers
from events.values import Amount, Count, Name, Names
from events.verbs import EVERYDAY, TIME, About, Verb
from events.words import as_label


class Shared(Happening):
    """A happening that some of the party may sit out."""

    but: Annotated[Names | None, Refers(CHARACTER), About("Those of the party who sit it out.")] = None

    def subject(self, name: Naming) -> str:
        return f"{name(self.who)}, but for {name(self.but)}," if self.but else name(self.who)


class Ate(Shared):
    """A meal, or several. It includes drink unless it is `dry`."""

    verb = Verb("eat", "Eat a meal, or several.", "who meals", "party --civilization", EVERYDAY)
    type: Literal["ate"] = "ate"
    meals: Annotated[int, Field(ge=1, le=100)] = 1
    civilization: Annotated[bool, About("In a settlement, where it costs no supply.")] = False
    supply: Annotated[Count | None, About("The supply that it costs.")] = None
    dry: Annotated[bool, About("With no drink.")] = False

    def told(self, name: Naming) -> str:
        text = f"{self.subject(name)} ate"
        if self.meals > 1:
            text += f" {self.meals} meals"
        if self.civilization:
            text += " in town"
        if self.dry:
            text += ", with no drink"
        return text


class Drank(Happening):
    """A drink without a meal."""

    verb = Verb("drink", "Drink without eating.", "who", "murphy,pike", TIME)
    type: Literal["drank"] = "drank"

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} drank"


class Exerted(Happening):
    """A great physical effort."""

    verb = Verb("exert", "Burn fullness in a great effort.", "who ticks", "kaia 2", TIME)
    type: Literal["exerted"] = "exerted"
    ticks: Amount = 1

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} made a great effort"


class TimePassed(Happening):
    """Waking hours. `ticks` overrides what they burn."""

    verb = Verb(
        "time",
        "Let waking time pass: hours, or 10m, 3 turns, 4 rounds.",
        "who hours",
        "party 6\n10m",
        TIME,
        usage="[WHO] [HOURS]",
        for_the_party=True,
    )
    type: Literal["time_passed"] = "time_passed"
    hours: Annotated[float, Field(ge=0, le=1000), BeforeValidator(as_hours)] | None = None
    ticks: Annotated[Count | None, About("The ticks of fullness that they burn.")] = None

    @model_validator(mode="after")
    def _says_how_long(self) -> Self:
        if self.hours is None and self.ticks is None:
            raise ValueError("give hours, or ticks")
        return self

    def told(self, name: Naming) -> str:
        passed = f"{'Some time' if self.hours is None else hours_told(self.hours)} passed"
        return passed if is_party(self.who) else f"{passed} for {name(self.who)}"


class Slept(Shared):
    """A whole night, with its hours added up. A sleepless one has 0."""

    verb = Verb("sleep", "Sleep for a night.", "who hours", "party --good --die bram=5", EVERYDAY)
    type: Literal["slept"] = "slept"
    hours: Annotated[float, Field(ge=0, le=48), BeforeValidator(as_hours)] = 8.0
    good: Annotated[bool, About("A good night's sleep.")] = False
    armor: Annotated[bool, About("In armor, which adds 1 Fatigue.")] = False

    def told(self, name: Naming) -> str:
        slept = "slept well for" if self.good else "slept for"
        night = f"{slept} {hours_told(self.hours)}" if self.hours else "stayed awake all night"
        if self.armor:
            night += " in armor"
        return f"{self.subject(name)} {night}"


def _to(track: str | None) -> str:
    return f" to their {as_label(track)}" if track else ""


class Damaged(Happening):
    """Bodily harm, or harm to the named `track`."""

    verb = Verb("damage", "Take damage.", "who amount", 'murphy 4 --note "thrown knife"', EVERYDAY)
    type: Literal["damaged"] = "damaged"
    amount: Annotated[Amount, About(takes_dice=True)]
    track: Annotated[Name | None, Refers(TRACK), About("Only this track, in place of the usual one.")] = None

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} took {self.amount} damage{_to(self.track)}"


class Healed(Happening):
    """Recovery from bodily harm, or of the named `track`."""

    verb = Verb("heal", "Recover from harm.", "who amount", "murphy 2 --track nutrition", EVERYDAY)
    type: Literal["healed"] = "healed"
    amount: Annotated[Amount, About(takes_dice=True)]
    track: Annotated[Name | None, Refers(TRACK), About("Only this track, in place of the usual one.")] = None

    def only_clears(self) -> bool:
        # Anyone may be handed a potion, but nobody is treated for a sickness that they do not have.
        return self.track is not None

    def told(self, name: Naming) -> str:
        return f"{name(self.who)} healed {self.amount} damage{_to(self.track)}"


class Burdened(Happening):
    """Some of a burden, with where it came from."""

    detail_field = "source"
    amount: Annotated[Amount, About(takes_dice=True)] = 1
    source: Annotated[Name | None, Refers("source", "new"), About("Where it came from.")] = None

    def told(self, name: Naming) -> str:
        source = f" ({self.source})" if self.source else ""
        return f"{name(self.who)} gained {self.amount} {self.verb.name.title()}{source}"


class Stressed(Burdened):
    """Strain on the mind."""

    verb = Verb("stress", "Gain Stress.", "who amount", 'bram 2 --source "the undead" --choose Lore', EVERYDAY)
    type: Literal["stressed"] = "stressed"
    track: Annotated[Name | None, Refers(TRACK), About("Only this track, in place of the usual one.")] = None
