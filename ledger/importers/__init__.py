"""Bringing events in from files. An import is one entry: all of it, or nothing."""

from ledger.importers.importing import Imported, import_into

__all__ = ["Imported", "import_into"]
