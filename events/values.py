"""The kinds of value that events are made of."""

from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from events.references import CHARACTER, Refers

Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$")]
Names = Annotated[list[Name], Field(max_length=200)]
Who = Name | Annotated[list[Name], Field(min_length=1, max_length=200)]
OneCharacter = Annotated[Name, Refers(CHARACTER)]
Characters = Annotated[Who, Refers(CHARACTER)]
Text = Annotated[str, Field(max_length=20_000)]
Amount = Annotated[int, Field(ge=1, le=1000)]
Count = Annotated[int, Field(ge=0, le=1000)]
Signed = Annotated[int, Field(ge=-1000, le=1000)]

LARGEST = 10**12
Large = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Answer = int | str
if TYPE_CHECKING:
    Given = list[Answer]
else:
    # A bare answer is a list of one. Stored answers are lists, and never leave pydantic's compiled code.
    _Answer = Annotated[Signed | Name, Field(union_mode="left_to_right")]
    Given = Annotated[
        Annotated[list[_Answer], Field(max_length=10_000)] | Annotated[_Answer, AfterValidator(lambda bare: [bare])],
        Field(union_mode="left_to_right"),
    ]
# A question may be named after a house track, and so be longer than any name.
Answers = dict[Name, dict[Annotated[str, Field(min_length=1, max_length=5000)], Given]]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        strict=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        # These two make the classes quicker to define, which every command waits for.
        defer_build=True,
        protected_namespaces=(),
    )
