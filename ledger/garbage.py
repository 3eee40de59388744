"""Long work makes many objects and little garbage. Looking through them for cycles would take a tenth of its time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

SELDOM = 300_000
"""New objects between two collections."""


@contextmanager
def collecting_seldom() -> Iterator[None]:
    usual = gc.get_threshold()
    if usual[0] >= SELDOM:
        yield
        return
    gc.set_threshold(SELDOM, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
