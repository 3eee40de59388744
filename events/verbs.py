"""How a verb is declared. The command line, the shell, completion, spreadsheets and Python are all made from this."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from events.references import CHARACTER, Refers
from events.values import Model, Text

EVERYDAY, TIME, CHARACTERS, RULES = "Everyday", "Time and effort", "Characters", "Rules of the house"
"""The headings of the help that belong to no game."""


class Verb(NamedTuple):
    name: str
    about: str
    """Its help. The first line must stand by itself."""
    words: str = ""
    """The fields that are typed bare, in order. The rest are options."""
    example: str = ""
    """What follows the verb, one example a line."""
    heading: str = ""
    """By default, its ruleset's."""
    usage: str = ""
    """How the words are written, if they are not one to a field."""
    implied: str = ""
    """Fields that are worked out from the words, and so are not options."""
    for_the_party: bool = False
    """Unless somebody is named."""
    shares_its_name: bool = False
    """With another game's verb. Whom it names, and what is given, decide which is meant."""
    is_listed: bool = True
    """Whether a command is made from it."""
    file: str | None = None
    """For a verb whose word is a TOML file: the field that it fills, or if empty, all of them."""


@dataclass(frozen=True)
class About:
    """A field's help, as in `dry: Annotated[bool, About("With no drink.")]`."""

    text: str = ""
    usage: str = ""
    takes_dice: bool = False
    """Whether `2d6` may be typed for it. The total is what is stored."""
    is_flag: bool = False
    """For a yes that is stored only when it is given."""
    option: str = ""
    """Its name as an option, if that cannot be a field's, as `for` cannot."""
    runs_on: str = ""
    """A pattern for each further word that belongs to the option's value, as in `--in 3 days`."""


class Form(Model):
    """What is filled in for a verb."""

    verb: ClassVar[Verb]
    referring: ClassVar[dict[str, Refers]] = {}
    """The fields that name something, gathered from their annotations."""
    character_fields: ClassVar[tuple[str, ...]] = ()

    type: str
    note: Text | None = None
    secret: bool = False

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        marks = ((name, mark) for name, field in cls.model_fields.items() for mark in field.metadata)
        cls.referring = {name: mark for name, mark in marks if isinstance(mark, Refers)}
        cls.character_fields = tuple(name for name, mark in cls.referring.items() if mark.kind == CHARACTER)

    @classmethod
    def type_name(cls) -> str:
        name: str = cls.model_fields["type"].default
        return name

    def most_events(self) -> int:
        """About how many it stands for."""
        return 1

    @classmethod
    def about(cls, field: str) -> About:
        marks = [mark for mark in cls.model_fields[field].metadata if isinstance(mark, About)]
        return marks[-1] if marks else About()
