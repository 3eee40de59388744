"""What every event has."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from events.references import Reference
from events.shapes import shapes
from events.values import Answers, Characters, Name, OneCharacter
from events.verbs import Form
from events.words import as_list, caseless

PARTY = "party"
STASH = "the stash"
"""What the party holds in common."""
LONGEST_EVENT = 1_000_000
"""Characters, as it is stored."""

Naming = Callable[[str | Sequence[str]], str]
"""Turns a `who` into words for a sentence."""


def _are_plain(given: dict[str, Any]) -> dict[str, Any]:
    for field, value in given.items():
        if not isinstance(value, int | str) or len(str(value)) > 200 or not str(value).isprintable():
            raise ValueError(f"{field} must be yes or no, a whole number, or a line of up to 200 characters")
    return given


class Event(Form):
    """Something that happened, as the table told it. What follows from it is never stored."""

    detail_field: ClassVar[str | None] = None
    """The free text, other than the note, by which it is searched and counted."""
    can_be_heard: ClassVar[bool] = False
    """Whether the rules that a GM writes may answer it."""
    takes_the_stash: ClassVar[bool] = False
    """Whether the stash may be named in place of a character."""

    tells_numbers: ClassVar[bool] = False
    """Whether it writes on a sheet, and so is kept from the players when that is a foe's."""

    answers: Answers = Field(default_factory=dict)
    given: Annotated[dict[Name, Any], Field(max_length=100), AfterValidator(_are_plain)] | None = None
    """The fields that a game adds."""
    unlogged: bool | None = None
    """Made by an import, to close a gap in a journal. It counts, and is not part of the telling."""

    def told(self, name: Naming) -> str:
        """The event as a sentence, with no full stop."""
        raise NotImplementedError

    def field(self, name: str) -> Any:
        """A field that only some events have, or `None`. Asking pydantic for one that is missing is slow."""
        return self.__dict__.get(name)

    def named(self) -> list[str]:
        return [name for field in self.character_fields for name in as_list(getattr(self, field))]

    def references(self) -> list[Reference]:
        found = []
        for field, refers in self.referring.items():
            if names := self.field(field):
                found += [Reference(field, refers.kind, refers.standing, name) for name in as_list(names)]
        return found

    def own_words(self) -> list[str]:
        """What was written in its fields, other than its note and the names of what is already in the story."""
        own = [self.field(field) or "" for field in _free_text_fields(type(self))]
        return own + [value for value in (self.given or {}).values() if isinstance(value, str)]

    def as_told(self) -> "Event":
        """Without whatever the players never get, even of a public event."""
        return self

    def only_clears(self) -> bool:
        """Whether all that it does is end something, so that telling of it says that there was such a thing."""
        return False

    def is_spelt_out(self) -> bool:
        """Whether every field was given, as in an export. Such an event is taken to the letter."""
        given = self.model_fields_set
        for name, value in self.__dict__.items():  # noqa: SIM110
            if value is not None and name not in given:
                return False
        return True

    def detail(self) -> str | None:
        return getattr(self, self.detail_field) if self.detail_field else None


class Happening(Event):
    """An event that happens to one character, several, or the party."""

    can_be_heard = True

    who: Characters


class Personal(Happening):
    """A happening that only makes sense for one character."""

    who: OneCharacter

    @model_validator(mode="after")
    def _is_one_character(self) -> Self:
        if caseless(self.who) == PARTY:
            raise ValueError('this takes one character, and "party" means everyone')
        return self


class Clearing(Happening):
    """A happening that does nothing but end something."""

    def only_clears(self) -> bool:
        return True


class Public(Event):
    """An event that players must see, or their calendar, rules and names would differ from the GM's."""

    @model_validator(mode="after")
    def _is_not_secret(self) -> Self:
        if self.secret:
            name = self.verb.name
            raise ValueError(f"`{name}` cannot be secret: the players' view needs it. Record a secret note instead")
        return self


class Unread(Event):
    """An event of a ruleset that is not installed. It can be listed and exported, and not replayed."""

    model_config = ConfigDict(extra="allow")

    def told(self, name: Naming) -> str:
        return f"An event of the type {self.type}"


@cache
def _free_text_fields(model: type[Event]) -> list[str]:
    known = [field for field, refers in model.referring.items() if refers.standing == "known"]
    texts = [field for field, shape in shapes(model).items() if shape.kind == "text"]
    return [field for field in texts if field not in (*known, "note")]


@lru_cache(maxsize=4096)
def load(model: type[Event], body: str) -> Event:
    """A stored event. Everyday ones repeat to the letter, and are frozen, so they are shared."""
    event: Event = _parser(model)(body)
    return event


@cache
def _parser(model: type[Event]) -> Callable[[str], Any]:
    # A third quicker than going through model_validate_json each time.
    model.model_rebuild()
    return model.__pydantic_validator__.validate_json


def is_party(who: str | Sequence[str] | None) -> bool:
    return PARTY in map(caseless, as_list(who))


def dump(event: Event) -> str:
    """The stored form: every default filled in."""
    return event.model_dump_json(exclude_none=True)
