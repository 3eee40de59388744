"""Dice as they are stored: already parsed, so that replay never reads notation."""

from typing import Annotated

from pydantic import Field

from events.event import Model, Signed


class Dice(Model):
    """`count` dice (taken away if negative) and `plus`. With no dice it is a plain number."""

    count: Annotated[int, Field(ge=-100, le=100)] = 0
    sides: Annotated[int, Field(ge=2, le=1000)] = 6
    plus: Signed = 0

    def total(self, faces: list[int]) -> int:
        return (sum(faces) if self.count > 0 else -sum(faces)) + self.plus

    def totals(self) -> range:
        low, high = sorted(self.total([face] * abs(self.count)) for face in (1, self.sides))
        return range(low, high + 1)
