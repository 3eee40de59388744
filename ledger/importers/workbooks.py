"""Reads xlsx and ods files with calamine, after checking what it would take on trust.

It lays a sheet out in full, so a few bytes that name a far cell could take all memory, and it reads a cell that holds
an error as an empty one, which would become a default.
"""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.parsers import expat

from python_calamine import CalamineWorkbook

from ledger.importers.source import LARGEST_FILE, MEGABYTE
from ledger.refusal import Refused

MOST_CELLS = 20_000_000
MOST_TEXT = 256 * MEGABYTE
CELL = re.compile(r"([A-Za-z]{1,3})([0-9]{1,9})")


class Survey:
    """The extent of what a workbook holds, from one pass over its XML."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.shared: list[int] = []
        self.cells = self.text = 0

    def read(self, stream: Any) -> None:
        self.row = self.column = self.rows = self.columns = 0
        self.rows_repeated = self.repeated = 1
        self.kind, self.within, self.uncalculated = "", "", False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self.element, self.characters
        parser.StartDoctypeDeclHandler = lambda *_: self.refuse("declares its own XML entities")
        parser.ParseFile(stream)
        self.close_sheet()

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        self.within = tag = tag.rpartition(":")[2]
        if tag in ("c", "row"):
            self.check_calculated()
            self.xlsx_cell(tag, attributes)
        elif tag in ("v", "is"):
            self.fill()
        elif tag == "f":
            self.uncalculated = self.kind != "str"
        elif tag == "si":
            self.shared.append(0)
        elif tag == "table-row":
            self.rows_repeated = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = self.row + abs(self.rows_repeated), 0
        elif tag in ("table-cell", "covered-table-cell"):
            self.repeated = abs(int(attributes.get("table:number-columns-repeated", 1)))
            self.column += self.repeated
            self.kind = "e" if attributes.get("calcext:value-type") == "error" else ""
            if any(name.startswith("office:") for name in attributes):
                self.fill()
        elif tag == "s":
            self.count_text(abs(int(attributes.get("text:c", 1))))
        elif tag == "table":
            self.close_sheet()

    def xlsx_cell(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif "r" not in attributes:
            self.column += 1
        elif found := CELL.fullmatch(attributes["r"]):
            self.row, self.column = int(found[2]), 0
            for letter in found[1].upper():
                self.column = self.column * 26 + ord(letter) - ord("A") + 1
        else:
            raise ValueError("a cell has no proper address")
        self.kind = attributes.get("t", "")

    def characters(self, text: str) -> None:
        if self.within == "v":
            self.uncalculated = False
            if self.kind == "s" and text.strip():
                self.count_text(self.shared[int(text)])
        elif self.row:
            self.count_text(len(text))
        elif self.shared:
            self.shared[-1] += len(text)

    def fill(self) -> None:
        if self.kind == "e":
            self.refuse(f"has a formula that ends in an error, in row {self.row}, column {self.column}")
        self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
        if self.cells + self.rows * self.columns > MOST_CELLS:
            self.refuse(f"spans more than the limit of {MOST_CELLS:,} cells, at row {self.row}, column {self.column}")

    def count_text(self, length: int) -> None:
        self.text += length * self.repeated * abs(self.rows_repeated)
        if self.text > MOST_TEXT:
            self.refuse(f"holds more than the limit of {MOST_TEXT // MEGABYTE} MB of text")

    def check_calculated(self) -> None:
        if self.uncalculated:
            self.refuse(f"has a formula that was never calculated, in row {self.row}, column {self.column}")

    def close_sheet(self) -> None:
        self.check_calculated()
        self.cells += self.rows * self.columns
        self.row = self.rows = self.columns = 0

    def refuse(self, cause: str) -> None:
        raise Refused(f"{self.name} {cause}. Nothing was imported.")


def sheets(data: bytes, name: str) -> dict[str, list[list[Any]]]:
    unreadable = f"{name} cannot be read as an xlsx or ods file ({{}}). Save it again as one of those, or as CSV."
    try:
        _survey(data, name)
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        ValueError,
        LookupError,
        EOFError,
        RuntimeError,
        OSError,
    ) as error:
        raise Refused(unreadable.format(error)) from error
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            loaded = (book.get_sheet_by_name(sheet, load_merged_cells=False) for sheet in book.sheet_names)
            return {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in loaded}
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A panic in Rust is not an Exception.
        raise Refused(unreadable.format(error)) from error


def _survey(data: bytes, name: str) -> None:
    survey = Survey(name)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LARGEST_FILE:
            survey.refuse(f"unpacks to more than the limit of {LARGEST_FILE // MEGABYTE} MB")
        if any(part.filename.lower().endswith("workbook.bin") for part in parts):
            raise ValueError("it is a binary workbook")
        for part in sorted(parts, key=lambda part: "sharedstrings" not in part.filename.lower()):
            if re.search(r"sheets/[^/]+$|sharedstrings|^content\.xml$", part.filename.lower()):
                with archive.open(part) as stream:
                    survey.read(stream)
