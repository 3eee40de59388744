"""Spreadsheets: a row an event, a column a field, an empty cell the default."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from events import TYPES
from events.event import joined
from events.roster import SCORES
from ledger import forms
from ledger.formulas import unguarded
from ledger.importers.source import Errors
from ledger.refusal import Fault, Refused, did_you_mean, excerpt

HEADER_WITHIN = 100
"""Rows. Anything above the header is a title."""
MOST_COLUMNS = 1000
FIELDS = {field for model in TYPES.values() for field in model.model_fields}
MEANT = {score: f"{ruleset}.{score}" for score, ruleset in SCORES.items()} | {"die": "answers.NAME.QUESTION"}

Rows = Iterable[Sequence[Any]]


def _is_header(row: Sequence[Any]) -> bool:
    return any(isinstance(cell, str) and cell.strip().lower() == "type" for cell in row[:MOST_COLUMNS])


def _has_header(rows: Rows) -> bool:
    return any(map(_is_header, islice(rows, HEADER_WITHIN)))


def _no_header(name: str) -> Refused:
    return Refused(
        f'{name} has no header row with a column "type" in its first {HEADER_WITHIN} rows. Nothing was imported.'
    )


def from_text(text: str, errors: Errors) -> Iterator[tuple[int, dict[str, Any]]]:
    def rows(delimiter: str, sample: str, strict: bool) -> Iterator[list[str]]:
        number = 0
        try:
            for number, row in enumerate(  # noqa: B007 - the error below needs it
                csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict),
                1,
            ):
                yield row
        except csv.Error as error:
            if strict:
                errors.add(number + 1, Fault("", f"it cannot be read ({error}). Is a quotation mark left open?"))

    # The delimiter is whichever one makes "type" a cell of its own.
    delimiter = next((one for one in ",;\t" if _has_header(rows(one, text[:200_000], strict=False))), None)
    if delimiter is None:
        raise _no_header(errors.name)
    return _records(rows(delimiter, text, strict=True), errors)


def from_workbook(sheets: dict[str, list[list[Any]]], errors: Errors) -> Iterator[tuple[int, dict[str, Any]]]:
    with_events = [name for name, rows in sheets.items() if _has_header(rows)]
    if not with_events:
        raise _no_header(errors.name)
    if len(with_events) > 1:
        raise Refused(f"{errors.name} has events on {joined(with_events)}. Keep one sheet, or save each as a file.")
    return _records(sheets[with_events[0]], errors)


def _records(rows: Rows, errors: Errors) -> Iterator[tuple[int, dict[str, Any]]]:
    numbered = enumerate(rows, 1)
    number, header = next(((number, row) for number, row in numbered if _is_header(row)), (0, []))
    columns = _columns(number, header, errors)
    dotted = any(column and "." in column for column in columns)
    for number, row in numbered:
        if row == header:
            continue
        cells = {}
        for index, cell in enumerate(row):
            if cell == "" or (isinstance(cell, str) and not (cell := unguarded(cell.strip()))):
                continue
            if index >= len(columns) or columns[index] == "":
                errors.add(
                    number, Fault(str(index + 1), f"{excerpt(cell)} is under no heading. Is there a stray comma?")
                )
            elif column := columns[index]:
                cells[column] = cell
        if cells:
            # A whole object comes before its parts, whichever column is first.
            yield number, forms.overlaid({}, dict(sorted(cells.items()))) if dotted else cells


def _columns(number: int, header: Sequence[Any], errors: Errors) -> list[str | None]:
    """Each column's field: empty if it has no heading, and `None` if its heading is wrong."""
    columns: list[str | None] = []
    for cell in header[:MOST_COLUMNS]:
        outer, dot, inner = str(cell).strip().partition(".")
        column = forms.keyword(outer) + dot + inner
        if column and forms.keyword(outer) not in FIELDS:
            hint = f" Did you mean {MEANT[column]}?" if column in MEANT else did_you_mean(outer, FIELDS)
            errors.add(number, Fault(excerpt(cell), f"no event has such a field.{hint}"))
            columns.append(None)
        elif column and column.lower() in (other.lower() for other in columns if other):
            errors.add(number, Fault(excerpt(cell), "there are two columns of that name."))
            columns.append(None)
        else:
            columns.append(column)
    return columns
